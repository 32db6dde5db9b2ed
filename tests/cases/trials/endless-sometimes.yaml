variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if roll(20) == 1:
      while true: pass
      #     ^ warning sometimes-endless: in game 11
