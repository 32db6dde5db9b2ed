variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if gold = 0:
    #       ^ error rule-syntax
    # fix: if gold == 0:
      gold = 1
