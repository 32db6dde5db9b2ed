deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
tables:
  ink: {brew: green, curse: purpel}
front:
  - {rect: bleed, fill: "{ink[kind]}"}
#                        ^ error bad-value: card `hex` (Hex), rect `bleed`: `purpel` is not a colour
  - {rect: [0, 0, "{3 - cost * 2}", 5]}
#                  ^ error bad-value: card `hex` (Hex), rect: `-1` is not in range: it must be 0 or more
