variant: A slice that gets nowhere
extends: _game.yaml
rules:
  play: |
    inherited()
    move(pile[::gold], table)
    #    ^ error out-of-range: a step of 0
