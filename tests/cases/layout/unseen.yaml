deck: Strays
dpi: 300
cards: [{name: Fizz}]
front:
  - {rect: [75, 75, 600, 900], fill: red}
#          ^ note unseen-element: it lies off the card
#     help: unless they say `px`
  - {path: "M100 100H400L250 400Z", box: [5, 5, 20, 20], fill: red}
#          ^ note unseen-element: it lies off the card
#     help: unless `view` gives
  - {rect: [20, 40, 30, 30], fill: red, mask: {ellipse: [20, 40, 30, 30]}}
#                                             ^ note unseen-element: the mask lies beside it
  - {rect: [5, 5, 9, 9], fill: red, mask: {rect: all, fill: {linear: [white, black]}}}
#                                         ^ warning solid-mask: the mask has no see-through part
#     help: write `none` where it is to hide
  - {rect: [5, 5, 9, 9], fill: red, mask: {rect: all, radius: 0.1}}
  - {rect: [5, "5 + {i} * 200", 9, 9], for: i in range(2), fill: red}
  - {line: [5, 50, 20, 50]}
