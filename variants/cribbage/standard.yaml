variant: Cribbage
about: Peg points for fifteens, pairs and runs, first in play and then in hand.
deck: ../../decks/french/deck.yaml
players: 2

options:
  target: {default: 121, range: 31..181, about: Points that win the game at once}

zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  crib: {see: none}
  starter: {see: all}
  table: {see: all}   # the cards of the present count
  spent: {see: all}

state:
  dealer: none
  points: {per: player, start: 0}
  played_by: {per: card, start: none}

rules:
  play: |
    dealer = me.next
    while true:
      gather(pile)
      shuffle(pile)
      for p in players:
        deal(pile, p.hand, 6)
      ask(laying_away, by=players)
      cut()
      me = dealer.next
      pegging()
      show()
      dealer = dealer.next

  cut: |
    deal(pile, starter, 1)
    peg(dealer, 2 if starter.top.rank == 11 else 0, "his heels")

  pegging: |
    while any(len(p.hand) > 0 for p in players):
      if can_play(me):
        ask(turn)
      if not any(can_play(p) for p in players):
        me = table.top.played_by
        peg(me, 2 if pips(table) == 31 else 1, "the last card")
        move(table, spent)
      me = me.next

  show: |
    for p in [dealer.next, dealer]:
      cards = [c for c in spent if c.played_by == p]
      say("{p} shows {cards}")
      peg(p, worth(cards, false), "the hand")
    reveal(crib)
    peg(dealer, worth(crib, true), "the crib")

  peg(p, n, reason): |
    if n > 0:
      say("{p} pegs {n} for {reason}")
      p.points = min(p.points + n, target)
    if p.points == target:
      stop()

  order(card): 1 if card.rank == 14 else card.rank
  pips(cards): sum(min(order(c), 10) for c in cards)
  can_play(p): any(pips(table) + pips([c]) <= 31 for c in p.hand)
  is_run(cards): >
    max(order(c) for c in cards) - min(order(c) for c in cards) == len(cards) - 1
    and len(distinct(c.rank for c in cards)) == len(cards)

  # What the last of these cards scores in play: a fifteen, pairs, or a run in any order.
  pegs(cards): |
    tails = [cards[i:] for i in range(len(cards))]
    alike = max(len(t) for t in tails if all(c.rank == t[0].rank for c in t))
    run = max((len(t) for t in tails if len(t) >= 3 and is_run(t)), default=0)
    return (2 if pips(cards) == 15 else 0) + alike * (alike - 1) + run

  combinations(cards): |
    fifteens = count(s for s in subsets(cards, min=2) if pips(s) == 15)
    pairs = count(s for s in subsets(cards, min=2, max=2) if s[0].rank == s[1].rank)
    runs = [len(s) for s in subsets(cards, min=3) if is_run(s)]
    return 2 * fifteens + 2 * pairs + sum(n for n in runs if n == max(runs))

  worth(cards, is_crib): |
    flush = 0
    if all(c.suit == cards[0].suit for c in cards):
      flush = 5 if starter.top.suit == cards[0].suit else 0 if is_crib else 4
    nob = count(c for c in cards if c.rank == 11 and c.suit == starter.top.suit)
    return combinations(cards + starter) + flush + nob

choices:
  laying_away:
    lay_away:
      text: Put {cards} in {dealer}'s crib
      pick: cards in subsets(me.hand, min=2, max=2)
      do: move(cards, crib)
  turn:
    play_card:
      text: Play {card}, making {pips(table + [card])}
      pick: card in me.hand
      when: pips(table + [card]) <= 31
      do: |
        move(card, table)
        card.played_by = me
        peg(me, pegs(table), "the play")

score:
  points: me.points

bots:
  counter:   # keeps the best four cards, pegs what it can, and leaves no 5 or 21
    laying_away.lay_away: >
      combinations([c for c in me.hand if c not in cards])
      + (combinations(cards) if me == dealer else -combinations(cards))
    turn.play_card: 2 * pegs(table + [card]) - (1 if pips(table + [card]) in [5, 21] else 0)

table:
  pile: {row: 1}
  starter: {row: 1}
  crib: {row: 1, as: pile}
  spent: {label: played, row: 1, as: pile}
  table: {label: in play, row: 2, as: row}
  points: {hide: true}
  played_by: {hide: true}

tests:
  the best hand is worth 29:
    players: 2
    do: |
      move(card_named("spades-5"), starter)
      assert worth(cards_named("clubs-5", "diamonds-5", "hearts-5", "spades-11"), false) == 29
  a double double run with four fifteens is worth 24:
    players: 2
    do: |
      move(card_named("spades-6"), starter)
      assert worth(cards_named("clubs-4", "hearts-4", "clubs-5", "hearts-5"), false) == 24
  a flush in the crib needs the starter too:
    players: 2
    do: |
      move(card_named("spades-13"), starter)
      cards = cards_named("clubs-2", "clubs-4", "clubs-6", "clubs-8")
      assert worth(cards, false) == 4 and worth(cards, true) == 0
  fifteens, pairs and runs score in play:
    players: 2
    do: |
      assert pegs(cards_named("clubs-7", "hearts-8")) == 2
      assert pegs(cards_named("clubs-4", "hearts-4", "spades-4")) == 6
      assert pegs(cards_named("clubs-9", "clubs-2", "hearts-14", "spades-3")) == 5
      assert pegs(cards_named("clubs-4", "hearts-9", "spades-4")) == 0
  a go pegs one, and the other player leads again:
    players: 2
    do: |
      move(cards_named("clubs-13", "clubs-9"), me.hand)
      move(cards_named("hearts-12", "hearts-7"), me.next.hand)
      for card in cards_named("clubs-13", "hearts-12", "clubs-9", "hearts-7"):
        answer("play_card", card)
      pegging()
      assert all(p.points == 1 for p in players)
  thirty-one pegs two:
    players: 2
    do: |
      move(cards_named("clubs-13", "clubs-10", "clubs-12"), table)
      move(card_named("hearts-14"), me.hand)
      answer("play_card", me.hand[0])
      pegging()
      assert players[0].points == 2
  a jack cut as starter gives the dealer two:
    players: 2
    do: |
      dealer = me
      move(card_named("clubs-11"), pile)
      cut()
      assert me.points == 2
