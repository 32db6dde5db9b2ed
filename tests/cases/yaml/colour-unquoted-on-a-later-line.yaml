deck: Inks
cards:
  - {name: Rose,
     ink: #f00, cost: 1,
#         ^ error needs-quotes
#   fix: ink: "#f00", cost: 1,
     count: 2}
