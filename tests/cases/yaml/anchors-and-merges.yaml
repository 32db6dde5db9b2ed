deck: Shared
x-cheap: &cheap {cost: 1, kind: brew}
fields:
  cost: 1..2
  kind: {one_of: &kinds [brew, curse]}
cards:
  - {<<: *cheap, name: Fizz}
  - {<<: [*cheap], name: Hex, cost: 2}
