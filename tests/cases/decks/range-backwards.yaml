deck: Potions
fields:
  cost: 9..0
#       ^ error bad-value: backwards
#   fix: cost: 0..9
cards: [{cost: 1}]
