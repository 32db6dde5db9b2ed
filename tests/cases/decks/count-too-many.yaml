deck: Swarm
cards:
  - {each: {a: 1..1000}, count: 99999999999}
#                               ^ error input-limit: 100000 cards
