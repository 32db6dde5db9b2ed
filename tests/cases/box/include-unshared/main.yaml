include: look.yaml
cards: [{id: a}]
