variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    xs = [i for i in range(257)]
    #    ^ error list-too-long: at most 256
    gold = len(xs)
