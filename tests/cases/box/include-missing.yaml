include: [_hereos.yaml]
#         ^ error unreadable-file
#   help: `_heroes.yaml`
cards: [{id: a}]
