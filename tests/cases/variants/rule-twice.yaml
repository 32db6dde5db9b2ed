extends: _game.yaml
rules:
  play: ask(turn)
  play(n): ask(turn)
# ^ error duplicate-key
#   note: 3:3 first stated
