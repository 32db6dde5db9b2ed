extends: _game.yaml
options:
  bonus: {default: {2: 3, 3: lots}}
#                            ^ error bad-value: a whole number
