variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    break
    # 6:5 error rule-syntax: not inside a loop
