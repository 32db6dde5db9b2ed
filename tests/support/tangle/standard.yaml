variant: Tangle
about: For the property tests. Hidden cards meet factions, recursion, `later`, `create` and `destroy`.
deck: {units: units.yaml, finds: finds.yaml}
players: 2..3
zones:
  chest: {starts: finds, see: none, stack: true}
  library: {per: player, see: none, stack: true}
  hand: {per: player, see: owner}
  board: {per: player, see: all}
  grave: {see: all, stack: true}
factions:
  farm: {cards: {pup: 2, hen: 3, nest: 2, ram: 1, spy: 1}, into: library}
  raid: {cards: {ram: 3, bomb: 2, thief: 2, pup: 1}, into: library}
  blight: {cards: {rot: 3, bomb: 2, hen: 1, spy: 1, thief: 1, ram: 2}, into: library}
state:
  pending: []
  wounds: {per: card, start: 0, reset: on_move}
rules:
  play: |
    for round in range(2):
      gather()
      shuffle(chest)
      for p in players:
        shuffle(p.library)
        later(deal(p.library, p.hand, 3))
      for step in range(4 * len(players)):
        deal(me.library, me.hand)
        ask(turn(0))
        me = me.next
      bank()
  strike(card): |
    target = choose(me.next.board, "Strike", optional=true)
    if target != none:
      target.wounds += 1
      if target.wounds >= target.power:
        kill(target, card)
  kill(card, killer): |
    if card.zone == none or card.owner == none or card.zone != card.owner.board:
      return
    card.on_death(killer)
    if card.home == none:
      destroy(card)
    else:
      move(card, grave)
choices:
  turn(depth):
    play:
      pick: card in me.hand
      do: |
        move(card, me.board)
        pending += [card]
        if depth < 3:
          ask(turn(depth + 1), by=me.next)
        pending = pending[:-1]
        later(card.on_play())
    dig:
      when: depth == 0
      do: deal(chest, me.hand)
    recycle:
      when: depth == 0
      do: |
        move(me.hand, me.library)
        shuffle(me.library)
        deal(me.library, me.hand, 2)
    rest: {}
score:
  power: sum(c.power for c in me.board)
