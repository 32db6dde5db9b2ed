extends: _game.yaml
cards:
  add: [{id: red-1, suit: red, rank: 3}]
#            ^ error duplicate-id
