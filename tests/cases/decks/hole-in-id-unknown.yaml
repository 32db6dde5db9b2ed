deck: Hexes
cards:
  - {id: "hex-{cots}", each: {cost: 1..3}}
#              ^ error unknown-name
