deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
icons: {fire: art/fire.svg}
#             ^ error missing-image: card `fizz` (Fizz), text `Pay :fire:`: cannot read
front:
  - {text: "{name}", box: [5, 5, 50, 8], font: DejaVu Snas 10}
#                                              ^ warning missing-font: card `fizz` (Fizz), text `{name}`: there is no font `DejaVu Snas`
#                                                help: did you mean `DejaVu Sans`?
  - {text: "Pay :fier:", box: [5, 15, 50, 8]}
#          ^ warning missing-icon: card `fizz` (Fizz), text `Pay :fier:`: there is no icon `:fier:`
#            help: did you mean `:fire:`?
  - {text: "Pay :fire:", box: [5, 25, 50, 8]}
  - {text: "\U0010FFF0", box: [5, 35, 50, 8]}
#          ^ warning missing-glyph: no font has a glyph for the character U+10FFF0
  - {image: "art/{kind}.png"}
#           ^ error missing-image: card `fizz` (Fizz), image `art/{kind}.png`: cannot read
#           ^ error missing-image: card `hex` (Hex), image `art/{kind}.png`: cannot read
  - {image: ":water:"}
#           ^ error missing-image: card `fizz` (Fizz), image `:water:`: there is no icon `:water:`
