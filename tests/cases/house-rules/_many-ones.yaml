extends: _game.yaml
cards:
  change: [{where: rank == 1, set: {count: 3}}]
