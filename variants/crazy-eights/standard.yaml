variant: Crazy Eights
about: Shed your cards by matching suit or rank. Eights are wild.
deck: ../../decks/french/deck.yaml
players: 2..5

options:
  deal_size: {default: {2: 7, 3: 5, 4: 5, 5: 5}, range: 1..8, about: Cards dealt to each player}
  target: {default: 100, range: 1..200, about: Penalty points that end the game}

zones:
  pile: {see: none, stack: true}
  discards: {see: all, stack: true}
  hand: {per: player, see: owner}

state:
  suit_to_match: none

rules:
  play: |
    opener = me
    while all(score(p) < target for p in players):
      deal_cards()
      me = opener
      while all(len(p.hand) > 0 for p in players):
        ask(turn)
        pass_turn()
      bank()
      gather(pile)
      opener = opener.next

  deal_cards: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, deal_size)
    while len(discards) == 0 or discards.top.rank == 8:
      deal(pile, discards, 1)
    suit_to_match = discards.top.suit

  pass_turn: me = me.next

  # An empty pile is remade from all the discards but the top one.
  draw(p): |
    if len(pile) == 0:
      move(discards[:-1], pile)
      shuffle(pile)
    deal(pile, p.hand, 1)

  discard(card, suit): |
    move(card, discards)
    suit_to_match = suit

  matches(card): card.suit == suit_to_match or card.rank == discards.top.rank
  penalty(card): 50 if card.rank == 8 else 1 if card.rank == 14 else min(card.rank, 10)

choices:
  turn:
    match:
      text: Play {card}
      pick: card in me.hand
      when: card.rank != 8 and matches(card)
      do: discard(card, card.suit)
    wild:
      text: Play {card} and call for {suit}
      pick: card in me.hand, suit in values(suit)
      when: card.rank == 8
      do: discard(card, suit)
    draw:
      text: Draw a card
      when: not any(c.rank != 8 and matches(c) for c in me.hand)   # nobody has to play an eight
      do: draw(me)

score:
  cards_left: sum(penalty(c) for c in me.hand)
winner: lowest

bots:
  shedder:   # stays in its longest suit, and keeps eights until it is stuck
    turn.match: 100 + penalty(card) + 5 * count(c for c in me.hand if c.suit == card.suit)
    turn.wild: 1 + count(c for c in me.hand if c.suit == suit and c.rank != 8)

table:
  suit_to_match: {label: suit}

tests:
  a card matches by suit or by rank:
    players: 2
    do: |
      discard(card_named("hearts-5"), "hearts")
      move(cards_named("hearts-9", "clubs-5", "clubs-9"), me.hand)
      assert legal(turn, "match", me.hand[0]) and legal(turn, "match", me.hand[1])
      assert not legal(turn, "match", me.hand[2]) and not legal(turn, "draw")
  an eight goes on anything and calls a suit:
    players: 2
    do: |
      discard(card_named("hearts-5"), "hearts")
      move(cards_named("clubs-8", "clubs-9", "spades-9"), me.hand)
      answer("wild", me.hand[0], "spades")
      ask(turn)
      assert not legal(turn, "match", me.hand[0]) and legal(turn, "match", me.hand[1])
  the pile is remade under the top discard:
    players: 2
    do: |
      move(pile, discards)
      top = discards.top
      draw(me)
      assert len(me.hand) == 1 and len(discards) == 1 and discards.top == top
  eights cost fifty, courts ten and aces one:
    players: 2
    do: |
      move(cards_named("clubs-8", "clubs-13", "clubs-14", "clubs-4"), me.hand)
      assert score(me) == 65
