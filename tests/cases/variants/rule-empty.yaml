extends: _game.yaml
rules:
  set_up: ""
#         ^ error bad-value: missing
