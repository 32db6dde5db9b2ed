extends: _game.yaml
options:
  doubles: remove
# _game.yaml:17:34 error unknown-name
#   note: remove-still-used.yaml:3:3 removed here
