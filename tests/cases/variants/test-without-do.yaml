extends: _game.yaml
tests:
  idle: {players: 2}
#       ^ error missing-key: `do`
