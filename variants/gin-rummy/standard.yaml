variant: Gin Rummy
about: Draw and discard to form sets and runs, then knock with less left over than your opponent.
deck: ../../decks/french/deck.yaml
players: 2

options:
  target: {default: 100, range: 1..150, about: Points that end the game}
  bonus: {default: 25, range: 10..25, about: "Points for gin, for an undercut, and at the end for each hand won"}

zones:
  pile: {see: none, stack: true}
  discards: {see: all, stack: true}
  hand: {per: player, see: owner}
  melds: {per: player, copies: 3, see: all}

state:
  knock_limit: 10
  just_taken: none   # a card taken from the discards may not go straight back
  dead_hands: 0      # in a row; after three the game is given up, as random players seldom knock
  points: {per: player, start: 0}
  hands_won: {per: player, start: 0}

rules:
  play: |
    while all(p.points < target for p in players) and dead_hands < 3:
      deal_cards()
      dead_hands += 1
      play_hand()

  deal_cards: |
    gather(pile)
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 10)
    deal(pile, discards, 1)

  play_hand: |
    if ask(upcard) == "pass":
      me = me.next
      if ask(upcard) == "pass":
        me = me.next
        deal(pile, me.hand, 1)
    while true:
      ask(discarding)
      just_taken = none
      if deadwood(me.hand) <= knock_limit and ask(knocking) == "knock":
        show_down()
        return
      me = me.next
      if len(pile) <= 2:
        return
      ask(drawing)

  show_down: |
    for p in [me, me.next]:
      reveal(p.hand)
      while ask(melding(me), by=p) != "done":
        pass
    lead = pips(me.next.hand) - pips(me.hand)
    if len(me.hand) == 0:
      win_hand(me, lead + bonus)         # gin
    elif lead > 0:
      win_hand(me, lead)
    else:
      win_hand(me.next, bonus - lead)    # an undercut

  win_hand(p, n): |
    say("{p} wins the hand and {n} points")
    p.points += n
    p.hands_won += 1
    dead_hands = 0
    me = p.next

  order(card): 1 if card.rank == 14 else card.rank
  pips(cards): sum(min(order(c), 10) for c in cards)
  without(cards, gone): "[c for c in cards if c not in gone]"
  in_set(card, cards): count(c for c in cards if c.rank == card.rank) >= 3
  in_run(card, cards): |
    near = [order(c) - order(card) for c in cards if c.suit == card.suit]
    return -1 in near and (-2 in near or 1 in near) or 1 in near and 2 in near
  is_meld(cards): >
    all(c.rank == cards[0].rank for c in cards) or all(c.suit == cards[0].suit for c in cards)
    and max(order(c) for c in cards) - min(order(c) for c in cards) == len(cards) - 1

  # The fewest pips left over: try every way to make sets, and make runs of the rest.
  deadwood(cards): >
    min(outside_runs(without(cards, sets)) for sets in subsets([c for c in cards if in_set(c, cards)])
        if all(in_set(c, sets) for c in sets))
  outside_runs(cards): pips([c for c in cards if not in_run(c, cards)])

choices:
  upcard:
    take: &take
      text: Take {discards.top}
      do: |
        just_taken = discards.top
        move(just_taken, me.hand)
    pass: {text: Pass}
  drawing:
    take: *take
    draw: {text: Draw from the pile, do: "deal(pile, me.hand, 1)"}
  discarding:
    discard:
      text: Discard {card}
      pick: card in me.hand
      when: card != just_taken
      do: move(card, discards)
  knocking:
    knock: {text: "Knock with {deadwood(me.hand)} left over"}
    wait: {text: Play on}
  melding(knocker):
    meld:
      text: Lay down {cards}
      pick: cards in subsets(me.hand, min=3)
      when: is_meld(cards) and (me != knocker or deadwood(without(me.hand, cards)) <= knock_limit)
      do: move(cards, first(m for m in me.melds if len(m) == 0))
    lay_off:
      text: Lay off {card} on {meld[:]}
      pick: card in me.hand, meld in knocker.melds
      when: me != knocker and len(knocker.hand) > 0 and len(meld) > 0 and is_meld(meld + [card])
      do: move(card, meld)
    done:
      text: Stop with {pips(me.hand)} left over
      when: me != knocker or pips(me.hand) <= knock_limit

score:
  hands: me.points
  boxes: bonus * me.hands_won
  game: 0 if me.points < target else 100 if me.next.points > 0 else 200

bots:
  knocker:   # takes a discard only to meld it, sheds high lone cards, and knocks at once
    upcard.take: &melds_it 1 if deadwood(me.hand + [discards.top]) < deadwood(me.hand) else -1
    drawing.take: *melds_it
    discarding.discard: |
      links = count(c for c in me.hand if c.rank == card.rank or c.suit == card.suit and abs(order(c) - order(card)) == 1)
      return -deadwood(without(me.hand, [card])) - 3 * links
    knocking.knock: 1
    melding.meld: 10 * (100 - deadwood(without(me.hand, cards))) + len(cards)
    melding.lay_off: 1

table:
  melds: {label: meld}
  just_taken: {hide: true}
  dead_hands: {hide: true}

tests:
  a card serves in a set or a run, not both:
    players: 2
    do: |
      assert deadwood(cards_named("clubs-7", "hearts-7", "spades-7", "spades-8", "spades-9")) == 14
  four of a kind can spare one for a run:
    players: 2
    do: |
      sevens = [c for c in pile if c.rank == 7]
      assert deadwood(sevens + cards_named("spades-8", "spades-9")) == 0
  aces are low:
    players: 2
    do: |
      assert deadwood(cards_named("clubs-14", "clubs-2", "clubs-3")) == 0
      assert deadwood(cards_named("clubs-12", "clubs-13", "clubs-14")) == 21
  a card taken from the discards may not go straight back:
    players: 2
    do: |
      deal(pile, me.hand, 1)
      deal(pile, discards, 1)
      answer("take")
      ask(drawing)
      assert legal(discarding, "discard", me.hand[0]) and not legal(discarding, "discard", me.hand[1])
  laying off can undercut the knocker:
    players: 2
    do: |
      run = cards_named("clubs-4", "clubs-5", "clubs-6")
      move(run + [card_named("hearts-5")], me.hand)
      move(cards_named("clubs-7", "spades-3"), me.next.hand)
      answer("meld", run)
      answer("done")
      answer("lay_off", card_named("clubs-7"), me.melds[0])
      answer("done")
      show_down()
      assert players[1].points == bonus + 2 and players[0].points == 0
  gin earns a bonus and allows no laying off:
    players: 2
    do: |
      run = cards_named("clubs-4", "clubs-5", "clubs-6")
      move(run, me.hand)
      move(card_named("clubs-7"), me.next.hand)
      answer("meld", run)
      answer("done")
      answer("done")
      show_down()
      assert players[0].points == bonus + 7
      assert me == players[1] and not legal(melding(players[0]), "lay_off")
  the knocker must meld down to the limit:
    players: 2
    do: |
      move(cards_named("clubs-4", "clubs-5", "clubs-6"), me.hand)
      assert not legal(melding(me), "done")
  the game bonus doubles for a shutout:
    players: 2
    do: |
      win_hand(me, target)
      assert score(players[0]) == target + bonus + 200
      win_hand(players[1], 1)
      assert score(players[0]) == target + bonus + 100
