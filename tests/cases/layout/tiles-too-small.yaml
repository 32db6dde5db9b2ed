deck: Pictures
cards: [{name: Fizz}]
front:
  - {image: _dot.svg, tile: 0}
#                           ^ error bad-value: is too small to print
  - {image: _dot.svg, tile: 0.5}
#                           ^ error input-limit: at most 5000 tiles
#                             help: make `tile` larger
