extends: _game.yaml
players: 2..4
options:
  bonus: {default: {2: 3, 3: 2}}
#                  ^ error missing-key: no default for 4 players
