variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = gold / 2
    #           ^ error rule-syntax
    # fix: gold = gold // 2
