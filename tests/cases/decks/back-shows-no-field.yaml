deck: Potions
cards: [{name: Fizz, cost: 1}]
back_shows: [cots]
#            ^ error unknown-field
#   help: did you mean `cost`?
