deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
fonts: [fonts/gone.ttf]
#       ^ error unreadable-file: cannot read
