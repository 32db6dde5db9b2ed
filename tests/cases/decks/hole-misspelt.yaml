deck: Hexes
cards:
  - {name: "Hex {cots}", each: {cost: 1..3}}
#                ^ warning unfilled-hole
#   help: did you mean `cost`?
