deck: Potions
cards:
  - {name: Fizz, power: 1}
  - {name: Hex, pwoer: 2}
#               ^ warning near-miss: the others have `power`
  - {name: Moss, power: 3}
