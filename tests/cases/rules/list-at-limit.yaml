variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    xs = [i for i in range(256)]
    gold = len(xs)
