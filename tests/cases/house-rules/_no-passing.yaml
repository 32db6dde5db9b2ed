extends: _game.yaml
choices:
  turn:
    pass: remove
