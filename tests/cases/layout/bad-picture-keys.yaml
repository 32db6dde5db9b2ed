deck: Pictures
cards: [{name: Fizz}]
front:
  - {image: _dot.svg, extend: mirrored}
#                             ^ error bad-value: is not `none`, `mirror` or `edge`
#                               help: did you mean `mirror`?
  - {image: _dot.svg, focus: [30, 20%]}
#                             ^ error bad-value: `30` is not a share of the picture, from 0% to 100%
  - {image: _dot.svg, focus: top}
#                            ^ error bad-value: `top` is not a point, across and down
  - {image: _dot.svg, tile: -4}
#                           ^ error bad-value: it must be 0 or more
  - {rect: card, extend: mirror}
#                ^ error unknown-key: `extend`
