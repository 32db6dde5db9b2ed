extends: _game.yaml
choices:
  turn:
    pass: {after: say("Nothing for me.")}
