extends: _game.yaml
deck: [_heroes.yaml, _main.yaml]
#     ^ error wrong-shape
#   help: `name: value`
