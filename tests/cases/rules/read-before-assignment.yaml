variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = total
    #      ^ error not-assigned: no value yet
    total = 1
