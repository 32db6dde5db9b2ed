deck: Numbers
fields:
  suit: {one_of: [red, blue]}
  rank: 1..3
cards:
  - {id: "{suit}-{rank}", each: {suit: all, rank: all}}
