deck: Bands
cards: [{name: Fizz}]
front:
  - {rect: [0, 0, 100%, 10], fill: navy}
#          ^ note no-bleed: the colour stops at the cut
#     help: give it `bleed: true`
  - {rect: [0, 30, 100%, 10], fill: navy, bleed: true}
  - {rect: [0, 60, 100%, 10], fill: navy, allow: no-bleed}
  - {image: _dot.svg, box: [20, 45, 10, 10], extend: edge}
#                                                    ^ note no-bleed: `extend` does nothing
