extends: _game.yaml
deck: _game.yaml
#     ^ error wrong-file: is a variant
