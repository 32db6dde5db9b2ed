extends: _game.yaml
cards:
  remove: rnak == 1
#         ^ error unknown-name
#   help: `rank`
