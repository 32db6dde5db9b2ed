extends: _game.yaml
cards:
  change:
    - where: rank == 1
#     ^ error missing-key: `set`
