variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = 7 // gold
    #      ^ error bad-arithmetic: divides by zero
