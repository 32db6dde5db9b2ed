extends: _game.yaml
score:
  rank: len(me.won)
# ^ warning near-miss: `ranks`
