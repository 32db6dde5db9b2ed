variant: Rock Pool
about: Draft sea creatures, whose worth is set by the cards that nobody takes.
deck: ../../decks/rock-pool/deck.yaml
players: 2..6

options:
  tides: {default: 3, range: 1..6, about: Rounds in a game}
  catch: {default: 5, range: 1..6, about: Cards that each player keeps in a round}
  leftovers: {default: {2: 3, 3: 2, 4: 2, 5: 1, 6: 1}, range: 1..3, about: Cards of each hand that go out to sea}
  gull_points: {default: 2, range: 0..5, about: A gull's points for each species missing from the sea}

zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  pool: {per: player, see: all}
  sea: {see: all}

rules:
  play: |
    for _ in range(tides):
      gather(pile)
      shuffle(pile)
      for p in players:
        deal(pile, p.hand, catch + leftovers)
      for _ in range(catch):
        ask(draft, by=players)
        pass_hands()
      for p in players:
        move(p.hand, sea)
      bank()
    gather(pile)

  # One hand waits face down, so that nobody sees a hand that is not meant for them.
  pass_hands: |
    size = len(players[-1].hand)
    deal(players[-1].hand, pile, size)
    for p in reversed(players[:-1]):
      move(p.hand, p.next.hand)
    deal(pile, players[0].hand, size)

  at_sea(kind): count(c for c in sea if c.species == kind)

  caught(kind): sum(c.creatures for c in me.pool if c.species == kind)

  # A species is worth more the more of it is left in the hand that goes round.
  promise(card): >
    4 if card.species == none
    else card.creatures * (2 + count(c for c in me.hand if c.species == card.species))

choices:
  draft:
    keep:
      text: Keep {card}
      pick: card in me.hand
      do: move(card, me.pool)

score:
  creatures: sum(caught(kind) * at_sea(kind) for kind in values(species))
  gulls: >
    gull_points * count(c for c in me.pool if c.species == none)
    * count(kind for kind in values(species) if at_sea(kind) == 0 and len(sea) > 0)

bots:
  beachcomber: {draft.keep: promise(card)}

table:
  sea: {as: row}
  pool: {as: row}

rulebook:
  A tide: >
    Shuffle all the cards and deal {catch + leftovers} to each player. Everyone picks one card, and all
    lay theirs face up at once, each in their own pool. Pass the rest to the left, and pick again,
    until every pool has {catch} cards.
  The sea: The cards that nobody took go out to sea, face up in the middle of the table.
  Scoring: >
    Each creature in your pool scores one point for every card of its species in the sea, so whatever
    you take is one card fewer to make it valuable. A gull scores {gull_points} for each of the five
    species that is missing from the sea. The highest total after {tides} tides wins.

tests:
  a creature scores once for each card of its species in the sea:
    players: 2
    do: |
      move([card_named("crab-3"), card_named("fish-2")], me.pool)
      move([card_named("crab-1"), card_named("crab-2"), card_named("turtle-1")], sea)
      assert score(me) == 6
  a gull scores for the species missing from the sea:
    players: 2
    do: |
      move(card_named("gull"), me.pool)
      move([card_named("crab-1"), card_named("crab-2"), card_named("turtle-1")], sea)
      assert score(me) == 3 * gull_points
  hands pass to the left:
    players: 3
    do: |
      for p in players:
        move(card_named(["crab-1", "fish-1", "turtle-1"][p.seat]), p.hand)
      pass_hands()
      assert players[1].hand.top.species == "crab"
      assert players[2].hand.top.species == "fish"
      assert players[0].hand.top.species == "turtle"

expect:
  seats are fair: {players: [2, 5], games: 2000, seat_gap: 0%..10%}
