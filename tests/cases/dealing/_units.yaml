deck: Units
fields: {power: number, colour: {one_of: [red, blue]}}
cards:
  - {name: Pup, power: 1, colour: red, count: 3}
  - {name: Drake, power: 4, colour: red}
  - {name: Crab, power: 2, colour: blue}
  - {name: Foam, power: 0, colour: blue, count: 0}
