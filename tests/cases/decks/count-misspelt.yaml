deck: Potions
cards:
  - {name: Fizz, coutn: 3}
#                ^ error unknown-field
#   help: did you mean `count`?
