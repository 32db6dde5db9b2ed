deck: Café
cards:
  - {name: "Crème 🍮 brûlée", count: many}
#                                   ^ error bad-value: not a whole number
