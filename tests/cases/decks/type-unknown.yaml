deck: Potions
fields:
  cost: numbr
#       ^ error bad-value
#   help: did you mean `number`?
cards: [{cost: 1}]
