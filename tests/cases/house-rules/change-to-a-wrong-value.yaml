extends: _game.yaml
cards:
  change: [{where: rank == 3, set: {rank: 4}}]
#                                         ^ error bad-value: not a value of `rank`
