extends: _game.yaml
intended: [choose: Draw]
#          ^ error wrong-shape
#   help: in quotes
bots:
  keen:
    choose: item.rank
#   ^ error bad-value: does not say which `choose`
