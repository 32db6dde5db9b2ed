deck: Potions
fields: {cost: number}
cards:
  fizz: {cost: 1}
# ^ error wrong-shape: `cards` must be
