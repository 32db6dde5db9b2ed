deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
groups:
  pips: [{ellipse: safe, repeat: "{cost}"}]
#                                  ^ error marked-back: the back reads `cost`, which is not in `back_shows`
front: [{use: pips}]
back: [{use: pips}]
