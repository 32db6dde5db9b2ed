deck: Effects
size: 750x1050px
#     ^ error bad-value: is in pixels
#       help: `dpi: 300`
cards: [{name: Fizz}]
front:
  - {rect: [10px, 1, 1, 1]}
#           ^ error bad-value: pixels need a resolution
  - {rect: all, fill: "rgb(300, 0, 0)"}
#                      ^ error bad-value: is not a colour
#                        help: from 0 to 255
  - {path: "M0 0 L 1"}
#           ^ error bad-value: a number is missing at its end
  - {path: "L0 0"}
#           ^ error bad-value: it must start with M
  - {path: "M0 0 A1 1 0 2 0 5 5"}
#           ^ error bad-value: an arc needs 0 or 1 at `2 0 5 5`
  - {path: "M0 0 Z 1 1"}
#           ^ error bad-value: one of the letters
  - {path: "M0 0 h1e9"}
#           ^ error bad-value: a number is too large
  - {path: "M0 0 h1", view: [0, 1]}
#                           ^ error bad-value: is not a view
  - {rect: all, shadow: 1mm}
#                       ^ error bad-value: `1mm` is not a shadow
  - {rect: all, shadow: {blurr: 1}}
#                        ^ error unknown-key: not a key of `shadow`
#                          help: did you mean `blur`?
  - {rect: all, shadow: {blur: -1}}
#                              ^ error bad-value: from 0 to 50
  - {rect: all, mask: circle}
#                     ^ error bad-value: `circle` is not a mask
  - {rect: all, radius: [1, 2]}
#                       ^ error bad-value: one length or four
