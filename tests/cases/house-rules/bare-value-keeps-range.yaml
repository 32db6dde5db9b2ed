extends: _game.yaml
options:
  centre_size: 7
#              ^ error bad-value: 2..6
#   note: _game.yaml:5:3 declared
