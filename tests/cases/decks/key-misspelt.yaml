deck: Potions
crads:
#< error unknown-key
#   fix: cards:
  - {name: Fizz}
