variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    while true:
    #     ^ error too-many-steps
      pass
