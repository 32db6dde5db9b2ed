extends: _game.yaml
choices:
  turn:
    grab: {like: snatch}
    snatch: {like: grab}
#                  ^ error bad-value: circle
