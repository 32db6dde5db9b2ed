deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {rect: [0, 40, 100%, 40], fill: {linear: [navy, black]}}
  - {text: "{name}", box: [1, 5, 50, 8]}
#                         ^ warning outside-safe-zone: card `fizz` (Fizz), text `{name}`: the text leaves the safe zone
  - {text: "{name}", box: [5, 15, 50, 8], font: Noto Sans 4}
#                                               ^ warning small-text: card `fizz` (Fizz), text `{name}`: the text is too small to read: 4 pt
  - {text: "{name}", box: [5, 25, 50, 8], color: yellow}
#                                                ^ warning faint-text: card `fizz` (Fizz), text `{name}`: the text is too faint
  - {text: "{name}", box: [5, 45, 50, 8]}
#          ^ warning faint-text: card `fizz` (Fizz), text `{name}`: the text is too faint
