extends: _game.yaml
zones:
  won: {see: owner}
tests:
  each player still has one: assert players[0].won != players[1].won
