variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if gold == 0:
      gold = 1
      	gold = 2
      # 8:7 error bad-character: tab
