deck: Twice
cards:
  - {name: Fizz, cost: 1, cost: 2}
#                         ^ error duplicate-key: `cost` is stated twice
#   note: 3:18 first stated
