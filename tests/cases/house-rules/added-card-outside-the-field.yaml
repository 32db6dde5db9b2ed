extends: _game.yaml
cards:
  add: [{id: joker, suit: green, rank: 1}]
#                         ^ error bad-value
#   note: _cards.yaml:3:3 declared
