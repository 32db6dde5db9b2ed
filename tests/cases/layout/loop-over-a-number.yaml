deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {rect: all, for: i in cost}
#                         ^ error bad-value: card `fizz` (Fizz), rect `all`: `for` needs a set or a list, not `1`
