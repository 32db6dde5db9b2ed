deck: Potions
fields:
  cost: {range: 0..9, default: 12}
#                              ^ error bad-value
cards: [{name: Fizz}, {name: Hex}]
