variant: Case
extends: _game.yaml
state:
  mixed: [1, red]
  # 4:3 error type-mismatch: not all of one type
rules:
  play: |
    inherited()
    total = [1]
    #       ^ error type-mismatch: `total` is a number elsewhere
