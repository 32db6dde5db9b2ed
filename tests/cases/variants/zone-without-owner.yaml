extends: _game.yaml
zones:
  pile: {see: owner}
#             ^ error bad-value
#   help: per: player
