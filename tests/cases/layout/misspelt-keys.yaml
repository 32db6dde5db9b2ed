deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {txet: "{name}", box: safe}
#    ^ error unknown-key: `txet`
#      help: did you mean `text`?
  - {rect: card, fil: red}
#                ^ error unknown-key: `fil`
#                  help: did you mean `fill`?
  - {box: safe}
#   ^ error missing-key: this element does not say what it is
  - {rect: card, text: Hello}
#                ^ error conflicting-keys: one element cannot be both `rect` and `text`
  - {text: Hello, box: safe, size: 14}
#                            ^ error unknown-key: `size`
  - {text: Hello, box: safe, color: red, fill: blue}
#                            ^ error conflicting-keys: `color` means the same as `fill`, which is given too
  - just words
#   ^ error wrong-shape: `key: value`
