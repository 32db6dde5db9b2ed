extends: _game.yaml
choices:
  turn:
    pass: remove
    rest: {like: pass}
tests:
  the copy outlives its model: assert legal(turn, "rest")
