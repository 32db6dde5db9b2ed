deck: Potions
fields: {cost: 0..9, rare: bool, kind: {one_of: [brew, curse]}}
cards:
  - {cost: 10, rare: true, kind: brew}
#          ^ error bad-value
#   help: from 0 to 9
  - {cost: 1.5, rare: true, kind: brew}
#          ^ error bad-value: not a whole number
  - {cost: 1, rare: yes, kind: brew}
#                   ^ error bad-value
#   help: write `true`
  - {cost: 1, rare: true, kind: Brew}
#                               ^ error bad-value
#   help: did you mean `brew`?
  - {cost: [1, 2], rare: true, kind: brew}
#          ^ error wrong-shape
