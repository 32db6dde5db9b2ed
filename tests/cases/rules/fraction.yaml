variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = 1.5
    #      ^ error rule-syntax: not a whole number
