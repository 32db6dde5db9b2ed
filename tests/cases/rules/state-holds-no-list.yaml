variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = [1]
    #      ^ error type-mismatch: cannot hold a list
