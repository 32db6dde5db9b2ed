extends: _game.yaml
state:
  bids: []
#       ^ error wrong-shape: state cannot be a list
