variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = count(c.rank == 1 for c in pile)
    #            ^ warning counts-everything
