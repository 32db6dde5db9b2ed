variant: Beeline
about: Build a deck of bees and flowers, then give up your best cards to score them.
deck: ../../decks/beeline/deck.yaml
players: 2..4

options:
  days: {default: 10, range: 1..20, about: Turns that each player takes}
  hand_size: {default: 4, range: 2..7, about: Cards drawn for a turn}
  meadow_size: {default: 5, range: 1..8, about: The most cards on offer}

zones:
  box: {see: all}
  seeds: {see: none, stack: true}
  meadow: {see: all}
  hive: {per: player, see: none, stack: true}
  hand: {per: player, see: owner}
  flying: {see: all}
  discards: {per: player, see: all}
  comb: {per: player, see: all}

state: {turns: 0, nectar: 0}

rules:
  play: |
    move([c for c in box if c.cost > 0], seeds)
    shuffle(seeds)
    for p in players:
      move([c for c in box if c.id == "worker"][:5] + [c for c in box if c.id == "drone"][:2], p.discards)
    while turns < days * len(players):
      grow()
      draw(hand_size)
      take_turn()
      turns += 1
      me = me.next

  grow: |
    deal(seeds, meadow, 2)
    move(meadow[:max(0, len(meadow) - meadow_size)], seeds, at=0)

  take_turn: |
    nectar = 0
    store_from(me.hand)
    while len(me.hand) > 0:
      move(me.hand[0], flying)
      flying.top.effect()
    ask(shopping)
    move(flying, me.discards)

  draw(n): |
    for _ in range(n):
      if len(me.hive) == 0:
        move(me.discards, me.hive)
        shuffle(me.hive)
      deal(me.hive, me.hand, 1)

  store_from(place): ask(storing(place))

choices:
  storing(place):
    store: {text: "Store {card} for {card.honey} honey", pick: card in place, do: "move(card, me.comb)"}
    keep: {text: Store nothing}
  shopping:
    buy:
      text: Buy {card} for {card.cost} of your {nectar} nectar
      pick: card in meadow
      when: card.cost <= nectar
      do: move(card, me.discards)
    leave: {text: Buy nothing}

score:
  honey: sum(c.honey for c in me.comb)

bots:
  keeper:   # clears out the starting cards in spring, and stores the richest in autumn
    storing.store: card.honey if 2 * turns >= days * len(players) else 2 - card.honey - card.cost
    shopping.buy: card.honey

table:
  box: {hide: true}
  turns: {hide: true}
  meadow: {as: row}
  flying: {label: in flight, as: row}
  discards: {as: pile}
  comb: {as: pile}

rulebook:
  Setting up: >
    Each player shuffles five Workers and two Drones into a face-down hive. Shuffle the green cards into
    a pile. Before every turn, lay two of them face up in the meadow; past {meadow_size}, the oldest go under the pile.
  A turn: >
    Draw {hand_size} cards; whenever your hive runs out, shuffle your discards to make a new one. You may
    store one card from your hand in your comb, where it stays for good. Play all the others, in the order
    drawn, and do what they say. You may then buy one card from the meadow: its price in nectar is in the
    pink drop. Discard it with the cards that you played. Nectar does not keep.
  The end: After {days} turns each, add up the honey (the yellow cells) in your comb. The most wins.

tests:
  the oldest cards leave a full meadow:
    players: 2
    do: |
      move([card_named("queen")] + [c for c in box if c.id == "clover"][:meadow_size - 1], meadow)
      move([card_named("scout"), card_named("waggle")], seeds)
      grow()
      assert len(meadow) == meadow_size and seeds[0].id == "queen"
  a scout draws a card, which is played too:
    players: 2
    do: |
      move(card_named("scout"), me.hand)
      move(card_named("lavender"), me.hive)
      move(card_named("waggle"), meadow)
      answer("keep")
      answer("buy", card_named("waggle"))
      take_turn()
      assert nectar == 4 and len(me.discards) == 3
  a stored card scores, and gives no nectar:
    players: 2
    do: |
      move([card_named("sunflower"), card_named("worker")], me.hand)
      answer("store", card_named("sunflower"))
      answer("leave")
      take_turn()
      assert nectar == 1 and score(me) == 5
  a builder stores a second card, from the discards:
    players: 2
    do: |
      move([card_named("builder"), card_named("worker")], me.hand)
      move(card_named("honey-pot"), me.discards)
      answer("store", card_named("worker"))
      answer("store", card_named("honey-pot"))
      answer("leave")
      take_turn()
      assert score(me) == 9
  a queen gives nectar for every two stored cards:
    players: 2
    do: |
      move([c for c in box if c.id == "drone"][:5], me.comb)
      card_named("queen").effect()
      assert nectar == 2

expect:
  going first is a small edge: {players: [2], bots: keeper, games: 1000, seat_gap: 0%..20%}
