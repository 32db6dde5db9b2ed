extends: _game.yaml
options:
  bonus: {default: 9, range: 0..5}
#                  ^ error bad-value: 0..5
