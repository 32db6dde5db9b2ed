variant: Spades
about: Partners bid the tricks that they will take, with spades always trumps.
deck: ../../decks/french/deck.yaml
players: 4
teams: 2

options:
  target: {default: 500, range: 100..500, about: Points that win the game}
  debt_limit: {default: 200, range: 100..500, about: A team this far below zero loses}
  nil_bonus: {default: 100, range: 50..100, about: Points won or lost by a bid of nil}

zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  played: {per: player, see: all}
  discards: {see: all, stack: true}

state:
  bid: {per: player, start: none}
  tricks: {per: player, start: 0}
  old_bags: {per: player, start: 0}   # the team's, from earlier hands
  led: none                           # the suit to follow
  spades_broken: false

rules:
  play: |
    opener = me
    while all(-debt_limit < total(p) < target for p in players) or total(me) == total(me.next):
      shuffle(pile)
      for p in players:
        deal(pile, p.hand, 13)
      me = opener
      for p in [me] + others(me):
        ask(bidding, by=p)
      while len(me.hand) > 0:
        play_trick()
      end_hand()
      opener = opener.next

  play_trick: |
    for p in [me] + others(me):
      ask(turn, by=p)
    me = max(players, key=lambda p: power(p.played.top))
    say("{me} takes the trick")
    me.tricks += 1
    led = none
    for p in players:
      move(p.played, discards)

  end_hand: |
    bank()
    for p in players:
      p.old_bags = (p.old_bags + new_bags(p)) % 10
    for p in players:
      p.bid = none
      p.tricks = 0
    spades_broken = false
    gather(pile)

  power(card): card.rank + (200 if card.suit == "spades" else 100 if card.suit == led else 0)
  total(p): score(p) + score(p.partner)
  promised(p): 0 if p.bid == none else p.bid

  # A nil bidder's tricks never help the partner's bid, but they do count as bags.
  surplus(p): sum(q.tricks - promised(q) for q in [p, p.partner] if promised(q) > 0)
  new_bags(p): max(surplus(p), 0) + sum(q.tricks for q in [p, p.partner] if q.bid == 0)

  may_play(card): |
    if led != none:
      return card.suit == led or all(c.suit != led for c in me.hand)
    return card.suit != "spades" or spades_broken or all(c.suit == "spades" for c in me.hand)

choices:
  bidding:
    bid: {text: "Bid {n}", pick: "n in range(1, 14)", do: me.bid = n}
    nil: {text: "Bid nil: no tricks at all", do: me.bid = 0}
  turn:
    play_card:
      text: Play {card}
      pick: card in me.hand
      when: may_play(card)
      do: |
        move(card, me.played)
        led = card.suit if led == none else led
        spades_broken = spades_broken or card.suit == "spades"

score:   # a team's score is its members' sum, so only its first member is given the bags
  contract: 10 * promised(me) if surplus(me) >= 0 else -10 * promised(me)
  nil: 0 if me.bid != 0 else nil_bonus if me.tricks == 0 else -nil_bonus
  bags: new_bags(me) - 100 * ((me.old_bags + new_bags(me)) // 10) if me.seat < 2 else 0

bots:
  steady:   # bids its aces, kings and long spades; wins tricks until the bid is made
    bidding.bid: 20 - abs(n - count(c for c in me.hand if c.rank >= 13) - max(0, count(c for c in me.hand if c.suit == "spades") - 3))
    turn.play_card: |
      ahead = all(power(card) > power(c) for p in players for c in p.played)
      return 300 + card.rank if ahead and surplus(me) < 0 else -power(card)

table:
  pile: {hide: true}
  discards: {label: old tricks}
  old_bags: {label: bags}
  led: {label: suit led}

tests:
  a low spade beats the suit led:
    players: 4
    do: |
      cards = cards_named("hearts-5", "hearts-14", "spades-2", "clubs-14")
      for p in players:
        move(cards[p.seat], p.hand)
        answer("play_card", cards[p.seat])
      play_trick()
      assert me == players[2] and me.tricks == 1 and spades_broken
  suit must be followed, and spades are not led until broken:
    players: 4
    do: |
      move(cards_named("spades-14", "hearts-3"), me.hand)
      assert not legal(turn, "play_card", me.hand[0])
      led = "hearts"
      assert not legal(turn, "play_card", me.hand[0])
      led = "clubs"
      assert legal(turn, "play_card", me.hand[0])
  partners make or miss their bids together:
    players: 4
    do: |
      for p in players:
        p.bid = [4, 3, 2, 3][p.seat]
        p.tricks = [2, 4, 6, 1][p.seat]
      assert total(players[0]) == 62 and total(players[1]) == -60
  a nil is scored apart from the partner's bid:
    players: 4
    do: |
      for p in players:
        p.bid = [0, 0, 6, 6][p.seat]
        p.tricks = [0, 2, 6, 5][p.seat]
      assert total(players[0]) == nil_bonus + 60
      assert total(players[1]) == -nil_bonus - 60 + 2
  the tenth bag costs a hundred:
    players: 4
    do: |
      for p in [me, me.partner]:
        p.old_bags = 8
        p.bid = 2
      me.tricks = 7
      end_hand()
      assert total(me) == 40 + 3 - 100 and me.old_bags == 1
