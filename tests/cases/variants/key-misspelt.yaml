extends: _game.yaml
mesures:
#< error unknown-key
#   fix: measures:
  taken: len(players[0].won)
