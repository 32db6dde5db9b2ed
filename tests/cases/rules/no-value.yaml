variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = shuffle(pile)
    #      ^ error type-mismatch: gives none
