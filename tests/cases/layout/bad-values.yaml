deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {rect: [0, 0, 10], fill: red}
#          ^ error bad-value: this is not a box
  - {rect: [0, 0, 10pc, -4]}
#                 ^ error bad-value: `10pc` is not a length: the units are mm, cm, in, pt, px and %
#                       ^ error bad-value: `-4` is not in range: it must be 0 or more
  - {rect: blead, fill: "#12"}
#          ^ error bad-value: `blead` is not `all`, `card`, `bleed` or `safe`
#            help: did you mean `bleed`?
#                        ^ error bad-value: `#12` is not a colour
  - {text: Hello, box: safe, align: centre}
#                                   ^ error bad-value: `centre` is not `left`, `center`, `right` or `justify`
#                                     help: did you mean `center`?
  - {ellipse: all, opacity: 50}
#                           ^ error bad-value: `50` is not in range: it must be from 0 to 1
  - {line: [0, 0, 10]}
#          ^ error bad-value: this is not a list of points
  - {rect: all, fill: {linear: [red]}}
#                     ^ error bad-value: a gradient needs `linear` or `radial`, with two colours or more
  - {rect: all, inset: "2 / 0"}
#                       ^ error bad-value: `2 / 0` is not a length: it divides by zero
