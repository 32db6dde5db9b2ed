deck: Potions
cards: [{name: Fizz}]
groups: {corner: [{name: power, ellipse: all}]}
front:
  - {name: cost, rect: [5, 5, 9, 9]}
  - {use: corner, box: [40, 5, 9, 9]}
  - {text: A, around: [power, cots]}
#                             ^ error bad-value: no element of this side is named `cots`
#                               help: did you mean `cost`?
  - {text: B, name: rule, around: rule}
#                                 ^ error bad-value: cannot flow round itself
  - {text: C, around_gap: 2}
#             ^ error missing-key: `around_gap` needs `around`
back:
  - {text: D, around: cost}
#                     ^ error bad-value: no element of this side is named `cost`
#                       help: give `name: cost` to the element
