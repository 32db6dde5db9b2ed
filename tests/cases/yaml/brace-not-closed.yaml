deck: Open
cards:
  - {name: Fizz, cost: 1
#   ^ error yaml-syntax: `{` is not closed
  - {name: Hex, cost: 2}
