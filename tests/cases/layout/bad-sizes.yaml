deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
size: pocker
#     ^ error bad-value: `pocker` is not a card size
#       help: did you mean `poker`?
bleed: 3,5
#      ^ error bad-value: `3,5` is not a length from 0 to 25 mm
safe: -1mm
#     ^ error bad-value: `-1mm` is not a length from 0 to 25 mm
