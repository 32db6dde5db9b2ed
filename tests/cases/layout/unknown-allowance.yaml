deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {text: "{name}", box: safe, allow: smal-text}
#                                      ^ error bad-value: `smal-text` is not a warning of the print checks
#                                        help: did you mean `small-text`?
