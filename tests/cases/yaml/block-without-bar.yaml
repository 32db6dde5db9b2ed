extends: _game.yaml
rules:
  play:
    for p in players:
#   ^ error wrong-shape
#   help: `|`
      ask(turn)
