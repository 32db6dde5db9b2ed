deck: Potions
cards:
  - {id: fizz}
  - {id: fizz}
#        ^ error duplicate-id
#   note: 3:10 other card
