deck: Potions
fields: {name: text, cost: number}
cards:
  - {name: Fizz, cots: 1}
#                ^ error unknown-field
#   fix: - {name: Fizz, cost: 1}
