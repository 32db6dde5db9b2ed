variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    while true: pass
    #     ^ error endless-game
expect:
  most games end: {unfinished: 0%..10%}
