variant: Case
extends: _game.yaml
rules:
  play: |
    repeat 3 times:
    # 5:12 error rule-syntax
    # help: `for _ in range(3):`
      inherited()
