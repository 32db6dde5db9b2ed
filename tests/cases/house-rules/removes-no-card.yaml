extends: _game.yaml
cards:
  remove: rank > 2 and rank < 2
#         ^ warning no-card-matches
