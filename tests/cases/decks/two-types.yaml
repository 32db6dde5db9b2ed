deck: Potions
fields:
  cost: {one_of: [1, 2], range: 1..2}
#                        ^ error conflicting-keys
cards: [{cost: 1}]
