deck: Swarm
cards:
  - {each: {a: 1..1000, b: 1..1000, c: 1..9000000000000000000}}
#   ^ error input-limit: 100000 cards
