variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    x = 1
    x = "one"
    #   ^ error type-mismatch: a number elsewhere
    gold = x
