extends: _game.yaml
cards:
  remove: rank == 1
