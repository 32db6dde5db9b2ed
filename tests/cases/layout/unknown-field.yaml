deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {text: "Costs {cots}", box: safe, if: cost > 5}
#                  ^ error unknown-name: `cots`
#                    help: did you mean `cost`?
  - {rect: all, if: kind == "bru"}
#                           ^ error impossible-value: `kind`
