variant: Oh Hell
about: Bid exactly the tricks that you will take, as the hands shrink to one card and grow again.
deck: ../../decks/french/deck.yaml
players: 3..7

options:
  longest_hand: {default: 10, range: 1..17, about: "Cards each in the first hand, if the deck allows"}
  exact_bonus: {default: 10, range: 1..20, about: Points for taking exactly your bid}

zones:
  pile: {see: none, stack: true}
  trumps: {see: all}
  hand: {per: player, see: owner}
  played: {per: player, see: all}
  discards: {see: all, stack: true}

state:
  dealer: none
  led: none   # the suit to follow
  bid: {per: player, start: none}
  tricks: {per: player, start: 0}

rules:
  play: |
    dealer = me.previous
    most = min(longest_hand, 51 // len(players))
    for n in range(1 - most, most):
      play_hand(abs(n) + 1)
      dealer = dealer.next

  play_hand(size): |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, size)
    deal(pile, trumps, 1)
    me = dealer.next
    for p in [me] + others(me):
      ask(bidding, by=p)
    for _ in range(size):
      play_trick()
    bank()
    gather(pile)
    for p in players:
      p.bid = none
      p.tricks = 0

  play_trick: |
    for p in [me] + others(me):
      ask(turn, by=p)
    me = max(players, key=lambda p: power(p.played.top))
    say("{me} takes the trick")
    me.tricks += 1
    led = none
    for p in players:
      move(p.played, discards)

  power(card): card.rank + (200 if card.suit == trumps.top.suit else 100 if card.suit == led else 0)

choices:
  bidding:
    bid:
      text: Bid {n}
      pick: n in range(len(me.hand) + 1)
      # The hook: the dealer, who bids last, must see to it that somebody fails.
      when: me != dealer or n + sum(p.bid for p in others(me)) != len(me.hand)
      do: me.bid = n
  turn:
    play_card:
      text: Play {card}
      pick: card in me.hand
      when: card.suit == led or all(c.suit != led for c in me.hand)
      do: |
        move(card, me.played)
        led = card.suit if led == none else led

score:
  tricks: me.tricks
  exact_bids: exact_bonus if me.tricks == me.bid else 0

bots:
  exact:   # bids its aces and high trumps; plays to win until the bid is made, then to lose
    bidding.bid: -abs(n - count(c for c in me.hand if c.rank == 14 or power(c) > 207))
    turn.play_card: |
      ahead = all(power(card) > power(c) for p in players for c in p.played)
      return power(card) if ahead == (me.tricks != me.bid) else -power(card)

table: {discards: {label: old tricks}, led: {label: suit led}}

tests:
  the dealer may not make the bids add up:
    players: 3
    do: |
      dealer = me
      deal(pile, me.hand, 3)
      for p in others(me):
        p.bid = 1
      assert not legal(bidding, "bid", 1)
      assert legal(bidding, "bid", 0) and legal(bidding, "bid", 3)
  the turned card's suit is trumps:
    players: 3
    do: |
      move(card_named("clubs-9"), trumps)
      cards = cards_named("hearts-14", "clubs-2", "spades-14")
      for p in players:
        move(cards[p.seat], p.hand)
        answer("play_card", cards[p.seat])
      play_trick()
      assert me == players[1] and me.tricks == 1
  suit must be followed:
    players: 3
    do: |
      move(cards_named("hearts-2", "clubs-2"), me.hand)
      led = "hearts"
      assert legal(turn, "play_card", me.hand[0]) and not legal(turn, "play_card", me.hand[1])
  only an exact bid earns the bonus:
    players: 3
    do: |
      me.bid = 2
      me.tricks = 2
      assert score(me) == 2 + exact_bonus
      me.tricks = 3
      assert score(me) == 3
