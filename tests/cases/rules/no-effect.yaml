variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold == 1
    # 6:5 warning no-effect
    # help: to assign
