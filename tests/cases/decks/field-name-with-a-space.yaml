deck: Potions
cards:
  - {name: Fizz, mana cost: 1}
#                ^ error bad-name
#   fix: - {name: Fizz, mana_cost: 1}
