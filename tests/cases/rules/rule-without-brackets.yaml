variant: A rule read like a variable
extends: _game.yaml
rules:
  play: |
    inherited()
    gold += spare
    #       ^ error unknown-name: `spare` is a rule, and needs brackets
    # fix: gold += spare()
    gold += spare()
  spare: len(pile)
