include: _game.yaml
#        ^ error wrong-file: is a variant
cards: [{id: a}]
