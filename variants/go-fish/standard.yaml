variant: Go Fish
about: Ask the others for cards, remember what they ask for, and collect all four of a rank.
deck: ../../decks/french/deck.yaml
players: 2..6

options:
  deal_size: {default: {2: 7, 3: 7, 4: 5, 5: 5, 6: 5}, range: 1..8, about: Cards dealt to each player}

zones:
  pond: {see: none, stack: true}
  hand: {per: player, see: owner}
  books: {per: player, see: all}

rules:
  play: |
    shuffle(pond)
    for p in players:
      deal(pond, p.hand, deal_size)
    tidy_hands()
    while any(len(p.hand) > 0 for p in players):
      if len(me.hand) > 0:
        ask(turn)
        tidy_hands()
      else:
        me = me.next

  # Four of a rank are laid down at once, and an empty hand draws a card.
  tidy_hands: |
    for p in [me] + others(me):
      move([c for c in p.hand if len(held(p, c.rank)) == 4], p.books)
      if len(p.hand) == 0:
        deal(pond, p.hand, 1)

  held(p, rank): "[c for c in p.hand if c.rank == rank]"

  # Fishing the very rank that was asked for keeps the turn.
  go_fish(rank): |
    say("Go fish!")
    catch = pond.top
    deal(pond, me.hand, 1)
    if catch != none and catch.rank == rank:
      reveal(catch)
    else:
      me = me.next

choices:
  turn:
    request:
      text: Ask {other} for every {wanted}
      pick: other in others(me), wanted in sorted(distinct(c.rank for c in me.hand))
      when: len(other.hand) > 0
      do: |
        reveal(held(me, wanted)[0], field=rank)   # asking tells everyone that you hold one
        found = held(other, wanted)
        reveal(found)
        move(found, me.hand)
        if len(found) == 0:
          go_fish(wanted)

score:
  books: len(me.books) // 4

bots:
  # A strategy sees a guess at the other hands, which agrees with all that it has been shown.
  attentive:
    turn.request: len(held(other, wanted))

table:
  books: {as: pile}

tests:
  you ask only for a rank that you hold:
    players: 2
    do: |
      move(card_named("clubs-5"), me.hand)
      move(card_named("clubs-9"), me.next.hand)
      assert legal(turn, "request", me.next, 5) and not legal(turn, "request", me.next, 9)
  all cards of the rank are handed over, and the turn goes on:
    players: 2
    do: |
      move(card_named("clubs-5"), me.hand)
      move(cards_named("hearts-5", "spades-5", "clubs-9"), me.next.hand)
      answer("request", me.next, 5)
      ask(turn)
      assert me == players[0] and len(me.hand) == 3
  fishing passes the turn, unless it brings the rank asked for:
    players: 2
    do: |
      move(cards_named("clubs-9", "hearts-5"), pond)
      go_fish(5)
      assert me == players[0]
      go_fish(5)
      assert me == players[1] and len(players[0].hand) == 2
  a book is laid down, and an empty hand draws:
    players: 2
    do: |
      move([c for c in pond if c.rank == 5], me.hand)
      tidy_hands()
      assert score(me) == 1 and len(me.hand) == 1
