variant: Scopa
about: Capture cards that add up to the one that you play. Diamonds stand for the Italian coins.
deck: ../../decks/french/deck.yaml
cards: {remove: 8 <= rank <= 10}
players: 2..3

options:
  target: {default: 11, range: 1..21, about: Points that win the game}

zones:
  pile: {see: none, stack: true}
  table: {see: all}
  hand: {per: player, see: owner}
  won: {per: player, see: all, stack: true}

state:
  last_taker: none
  sweeps: {per: player, start: 0}

rules:
  play: |
    opener = me
    while not any(score(p) >= target and all(score(p) > score(q) for q in others(p)) for p in players):
      me, last_taker = opener, opener
      while len(table) == 0 or count(c for c in table if c.rank == 13) >= 3:   # three kings: deal again
        gather(pile)
        shuffle(pile)
        deal(pile, table, 4)
      while cards_to_play():
        if len(me.hand) == 0:
          deal_hands()
        ask(turn)
        me = me.next
      move(table, keeper(last_taker).won)
      bank()
      for p in players:
        p.sweeps = 0
      gather(pile)
      opener = opener.next

  deal_hands: |
    for p in players:
      deal(pile, p.hand, 3)

  keeper(p): p   # who holds p's captures
  cards_to_play: len(pile) > 0 or any(len(p.hand) > 0 for p in players)
  value(card): 1 if card.rank == 14 else card.rank - 3 if card.rank > 10 else card.rank

  # A single card of the same value must be taken rather than several.
  captures(card, cards): >
    sum(value(c) for c in cards) == value(card)
    and (len(cards) == 1 or all(c.rank != card.rank for c in table))

  coins(p): count(c for c in p.won if c.suit == "diamonds")
  prime_value(card): "[16, 12, 13, 14, 15, 18, 21, 10, 10, 10][value(card) - 1]"
  prime(p): |
    best = [max((prime_value(c) for c in p.won if c.suit == s), default=0) for s in values(suit)]
    return sum(best) if min(best) > 0 else 0

choices:
  turn:
    capture:
      text: Take {cards} with {card}
      pick: card in me.hand, cards in subsets([c for c in table if value(c) <= value(card)], min=1)
      when: captures(card, cards)
      do: |
        reveal(card)
        move(cards + [card], keeper(me).won)
        last_taker = me
        if len(table) == 0 and cards_to_play():
          say("Scopa!")
          keeper(me).sweeps += 1
    trail:
      text: Lay {card} on the table
      pick: card in me.hand
      when: not any(captures(card, s) for s in subsets([c for c in table if value(c) <= value(card)]))
      do: move(card, table)

score:
  cards: 1 if all(len(me.won) > len(p.won) for p in others(me)) else 0
  coins: 1 if all(coins(me) > coins(p) for p in others(me)) else 0
  settebello: 1 if card_named("diamonds-7") in me.won else 0
  primiera: 1 if all(prime(me) > prime(p) for p in others(me)) else 0
  sweeps: me.sweeps

bots:
  collector:   # takes sweeps, sevens and diamonds, and tries to leave no sweep
    turn.capture: >
      (50 if len(cards) == len(table) else 0)
      + sum(2 + (3 if c.suit == "diamonds" else 0) + (8 if c.rank == 7 else 0) for c in cards + [card])
    turn.trail: -prime_value(card) - (20 if sum(value(c) for c in table + [card]) <= 10 else 0)

table:
  last_taker: {hide: true}

tests:
  a card takes those that add up to it, and may not be laid down instead:
    players: 2
    do: |
      move(cards_named("clubs-14", "hearts-7"), table)
      move(card_named("spades-11"), me.hand)
      assert legal(turn, "capture", me.hand[0], table[:])
      assert not legal(turn, "trail")
  a single match comes before a sum:
    players: 2
    do: |
      move(cards_named("clubs-2", "clubs-3", "clubs-5"), table)
      move(card_named("spades-5"), me.hand)
      assert legal(turn, "capture", me.hand[0], table[2:])
      assert not legal(turn, "capture", me.hand[0], table[:2])
  clearing the table is a sweep, but not with the last card:
    players: 2
    do: |
      for rank in [5, 6]:
        move(first(c for c in pile if c.rank == rank), table)
        move(first(c for c in pile if c.rank == rank), me.hand)
        if rank == 6:
          move(pile, me.next.won)
        answer("capture", me.hand[0], table[:])
        ask(turn)
        assert me.sweeps == 1
  the primiera needs every suit:
    players: 2
    do: |
      move(cards_named("clubs-7", "clubs-6", "hearts-6", "spades-14"), me.won)
      assert prime(me) == 0
      move(card_named("diamonds-13"), me.won)
      assert prime(me) == 21 + 18 + 16 + 10
  cards, coins, settebello and primiera score one each:
    players: 2
    do: |
      move([c for c in pile if c.rank == 7], me.won)
      assert score(me) == 4 and score(me.next) == 0
