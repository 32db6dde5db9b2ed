extends: _game.yaml
measures:
  coins: len([c for c in pile if c.deck == "coins"])
#                                          ^ error impossible-value
#   help: heroes, main
