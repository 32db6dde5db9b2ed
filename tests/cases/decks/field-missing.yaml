deck: Potions
fields: {name: text, cost: number}
cards:
  - {name: Fizz}
#   ^ error missing-field: no `cost`
#   note: 2:22 declared
