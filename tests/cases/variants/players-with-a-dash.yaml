extends: _game.yaml
players: 2-4
#        ^ error bad-value
#   fix: players: 2..4
