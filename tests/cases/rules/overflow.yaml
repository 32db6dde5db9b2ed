variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = 2
    while true:
      gold *= gold
      # 8:7 error bad-arithmetic: overflows
