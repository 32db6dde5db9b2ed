deck: Units
fields:
  power: number
  kind: {one_of: [unit, trick]}
  on_play: {type: rule, optional: true}
  on_death: {type: rule, takes: [killer], optional: true}
cards:
  - {name: Pup, kind: unit, power: 1}
  - {name: Hen, kind: unit, power: 1, on_death: 'create("egg", me.library)'}
  - {name: Ram, kind: unit, power: 2, on_play: strike(card)}
  - {name: Bomb, kind: unit, power: 1, on_death: "later(kill(killer, card))"}
  - {name: Spy, kind: trick, power: 0, on_play: "reveal(me.next.hand, me)"}
  - name: Thief
    kind: trick
    power: 0
    on_play: |
      shuffle(me.next.hand)
      deal(me.next.hand, me.hand)
  - {name: Rot, kind: trick, power: 0, on_play: "destroy(me.next.library[-1:])"}
  - {name: Nest, kind: trick, power: 0, on_play: 'create("egg", me.hand)'}
  - {name: Egg, kind: unit, power: 1, count: 0}
