deck: Critters
fields:
  power: number
  spawns: {type: text, optional: true}
  on_hit: {type: rule, takes: [amount, by], optional: true}
  on_death: {type: rule, optional: true}
cards:
  - {name: Mole, power: 1, count: 2}
  - {name: Toad, power: 2, spawns: tadpole, on_death: "create(card.spawns, table)"}
  - {name: Mirror, power: 0, on_hit: "by.on_hit(amount + 1, card)"}
  - {name: Echo, power: 0, on_hit: "by.on_hit(by=card, amount=amount)"}
  - {name: Sponge, power: 3, on_hit: "total += amount"}
  - {name: Ping, power: 0, on_death: 'later(card_named("pong").on_death())'}
  - {name: Pong, power: 0, on_death: 'later(card_named("ping").on_death())'}
  - {name: Tadpole, power: 1, count: 0, on_death: "total += 100"}
  - {name: Wisp, power: 1, count: 0}
