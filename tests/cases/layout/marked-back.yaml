deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
back_shows: [kind]
back:
  - {text: "{kind} {name}", box: safe}
#                   ^ error marked-back: the back reads `name`, which is not in `back_shows`
  - {rect: all, if: cost > 5}
#                   ^ error marked-back: the back reads `cost`, which is not in `back_shows`
  - {text: "{id}", box: safe}
#            ^ error marked-back: the back reads `id`, which is not in `back_shows`
