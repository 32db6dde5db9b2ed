include: one.yaml
cards: [{id: a}]
