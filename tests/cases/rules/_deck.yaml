deck: Rules under test
fields:
  colour: {one_of: [red, green, blue]}
  rank: {range: 1..4, labels: {4: queen}}
  tags: {set_of: [sun, moon, star], default: []}
  animal: {one_of: [cat, dog], optional: true}
  effect: {type: rule, optional: true}
back_shows: [colour]
cards:
  - {id: "{colour}-{rank}", each: {colour: all, rank: 1..3}}
  - {id: cat, colour: red, rank: 4, tags: [star, sun], animal: cat, effect: "gold += 2"}
  - {id: dog, colour: blue, rank: 4, tags: [moon, star], animal: dog, effect: "gold += card.rank", count: 2}
