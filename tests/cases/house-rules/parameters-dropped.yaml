variant: Flat
extends: _game.yaml
rules:
  worth: 1
# _game.yaml:23:20 error wrong-arguments: too many
#   note: parameters-dropped.yaml:4:3 its parameters are stated here
