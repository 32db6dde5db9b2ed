variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    deal(pile, table, 1
    #   ^ error rule-syntax: never closed
    gold = 1
