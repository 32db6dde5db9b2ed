deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
size: 2.5x3.5
#     ^ error bad-value: `2.5x3.5` is not a card size
