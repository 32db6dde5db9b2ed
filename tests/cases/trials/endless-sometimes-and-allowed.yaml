variant: Case
extends: _game.yaml
# flags: --strict --no-expect
rules:
  play: |
    inherited()
    if roll(20) == 1:
      while true: pass
expect:
  most games end: {unfinished: 0%..10%}
