deck: Potions
cards: [{kind: brew}]
tables:
  ink: {brew: {dark: green}}
#             ^ error wrong-shape
