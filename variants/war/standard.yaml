variant: War
about: The higher card takes both, until one player has them all. Nobody decides anything.
deck: ../../decks/french/deck.yaml
players: 2

options:
  face_down: {default: 1, range: 0..3, about: Cards that each player adds face down in a war}

zones:
  spoils: {see: none, stack: true}
  stock: {per: player, see: none, stack: true}
  front: {per: player, see: all}

state:
  battles: 0
  wars: 0

rules:
  play: |
    shuffle(spoils)
    for p in players:
      deal(spoils, p.stock, 26)
    while all(len(p.stock) > 0 for p in players):
      battle()

  battle: |
    battles += 1
    for p in players:
      deal(p.stock, p.front, 1)
    mine, theirs = me.front.top, me.next.front.top
    say("{mine} against {theirs}")
    for p in players:
      move(p.front, spoils)
    if mine.rank == theirs.rank:
      go_to_war()
    else:
      taker = me if mine.rank > theirs.rank else me.next
      shuffle(spoils)   # in a fixed order, some deals would go round for ever
      move(spoils, taker.stock, at=0)

  # The next battle decides who takes it all. A player who runs out of cards first has lost.
  go_to_war: |
    say("War!")
    wars += 1
    stake = min(face_down, min(len(p.stock) for p in players))
    for p in players:
      deal(p.stock, spoils, stake)

score:
  cards: len(me.stock)

measures:
  battles: battles
  wars: wars

table:
  front: {as: pile}

tests:
  the higher card takes both, to the bottom of the stock:
    players: 2
    do: |
      move(spoils, me.next.stock)
      move(cards_named("clubs-2", "clubs-14"), me.stock)
      move(card_named("clubs-13"), me.next.stock)
      battle()
      assert len(me.stock) == 3 and me.stock.top.id == "clubs-2"
  a tie goes to war, and the next battle takes everything:
    players: 2
    options: {face_down: 1}
    do: |
      move(spoils, me.next.stock)
      move(cards_named("clubs-9", "clubs-2", "clubs-7"), me.stock)
      move(cards_named("hearts-8", "hearts-14", "hearts-7"), me.next.stock)
      battle()
      battle()
      assert len(me.stock) == 6 and wars == 1
