variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if gold > 0:
      total = 1
    gold = total
    #      ^ error not-assigned: no value yet
