deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
groups:
  badge:
    params: [number]
    draw: [{text: "{number}"}]
front:
  - {use: bagde}
#         ^ error bad-value: there is no group `bagde`
#           help: did you mean `badge`?
  - {use: badge}
#         ^ error missing-key: the group `badge` needs a value for `number`
  - {use: badge, with: {numbr: 1}}
#                       ^ error unknown-key: `numbr`
#                         help: did you mean `number`?
