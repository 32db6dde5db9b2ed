variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if gold == 0:
      gold = 1
      #     ^ error bad-character: no-break space
