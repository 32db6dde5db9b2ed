deck: Tokens
include: [look.yaml, wording.yaml]
fields:
  name: text
  room: {one_of: [kitchen, attic, bathroom, shed, hall]}
  kind: {one_of: [thing, trick, trap], default: thing}
  cost: {range: 0..6, default: 0}
  attack: 0..9
  health: 1..9
  keywords: {set_of: [guard, quick, sneak, tough]}
cards:
  - {name: Toast, room: kitchen, attack: 1, health: 1, count: 4}
  - {name: Moth, room: attic, attack: 1, health: 1, keywords: [sneak], count: 5}
  - {name: Bubble, room: bathroom, attack: 0, health: 1, keywords: [guard], count: 4}
  - {name: Seedling, room: shed, attack: 1, health: 1, count: 5}

front: [{use: face, with: {label: token, rule: Vanishes when it leaves the floor.}}]
back: [{use: house}]
