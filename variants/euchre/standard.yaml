variant: Euchre
about: One team names trumps and must take three of five tricks. Jacks rule.
deck: ../../decks/french/deck.yaml
cards: {remove: rank < 9}
players: 4
teams: 2

options:
  target: {default: 10, range: 1..15, about: Points that win the game}

zones:
  pile: {see: none, stack: true}
  upcard: {see: all}
  hand: {per: player, see: owner}
  played: {per: player, see: all}
  discards: {see: all, stack: true}

state:
  dealer: none
  maker: none         # who chose trumps
  sitting_out: none   # the partner of a maker who goes alone
  trumps: none
  led: none
  tricks: {per: player, start: 0}

rules:
  play: |
    dealer = me.previous
    while all(score(p) + score(p.partner) < target for p in players):
      shuffle(pile)
      for p in players:
        deal(pile, p.hand, 5)
      deal(pile, upcard, 1)
      make_trumps()
      if maker != none:   # when all pass twice, the hand is thrown in
        me = dealer.next
        for _ in range(5):
          play_trick()
        bank()
      maker, sitting_out, trumps, dealer = none, none, none, dealer.next
      for p in players:
        p.tricks = 0
      gather(pile)

  make_trumps: |
    for p in others(dealer) + [dealer]:
      if ask(first_round, by=p) != "pass":
        move(upcard, dealer.hand)
        ask(burying, by=dealer)
        return
    for p in others(dealer) + [dealer]:
      if ask(second_round, by=p) != "pass":
        return

  make(suit, alone): maker, trumps, sitting_out = me, suit, me.partner if alone else none

  play_trick: |
    playing = [p for p in [me] + others(me) if p != sitting_out]
    for p in playing:
      ask(turn, by=p)
    me = max(playing, key=lambda p: power(p.played.top, trumps))
    say("{me} takes the trick")
    me.tricks += 1
    led = none
    for p in playing:
      move(p.played, discards)

  # The jack of trumps is highest, then the other jack of its colour, which becomes a trump.
  is_red(suit): suit in ["hearts", "diamonds"]
  suit_of(card, top): top if card.rank == 11 and is_red(card.suit) == is_red(top) else card.suit
  power(card, top): |
    if suit_of(card, top) != top:
      return card.rank + (20 if card.suit == led else 0)
    return 40 + (card.rank if card.rank != 11 else 16 if card.suit == top else 15)

  taken(p): p.tricks + p.partner.tricks
  strength(suit): sum(power(c, suit) - 30 if power(c, suit) > 40 else 12 if c.rank == 14 else 0 for c in me.hand)

choices:
  first_round:
    order_up:
      text: "Order up {upcard.top}{', and go alone' if alone else ''}"
      pick: alone in [false, true]
      do: make(upcard.top.suit, alone)
    pass: {text: Pass}
  second_round:
    name_suit:
      text: "Make {suit} trumps{', and go alone' if alone else ''}"
      pick: suit in values(suit), alone in [false, true]
      when: suit != upcard.top.suit
      do: make(suit, alone)
    pass: {text: Pass}
  burying:
    bury: {text: "Discard {card}", pick: card in me.hand, do: "move(card, pile)"}
  turn:
    play_card:
      text: Play {card}
      pick: card in me.hand
      when: suit_of(card, trumps) == led or all(suit_of(c, trumps) != led for c in me.hand)
      do: |
        move(card, me.played)
        led = suit_of(card, trumps) if led == none else led

score:   # a team's score is its members' sum, so each award goes to one of them
  made: 0 if me != maker or taken(me) < 3 else 1 if taken(me) < 5 else 2 if sitting_out == none else 4
  euchres: 2 if me.previous == maker and taken(me) >= 3 else 0

bots:
  sound:   # makes trumps with about three good ones, and takes tricks that partner has not
    first_round.order_up: 2 * strength(upcard.top.suit) - 170 if alone else strength(upcard.top.suit) - 65
    second_round.name_suit: 2 * strength(suit) - 170 if alone else strength(suit) - 65
    burying.bury: -power(card, trumps)
    turn.play_card: |
      best = max((power(c, trumps) for p in [me.next, me.previous] for c in p.played), default=0)
      if led == none:
        return power(card, trumps) if me.team == maker.team else card.rank
      needed = power(card, trumps) > best and all(power(c, trumps) < best for c in me.partner.played)
      return (100 if needed else 0) - power(card, trumps)

table:
  pile: {label: kitty}
  upcard: {label: turned up}
  discards: {label: old tricks}
  led: {label: suit led}

tests:
  the bowers outrank the ace of trumps:
    players: 4
    do: |
      cards = cards_named("hearts-11", "diamonds-11", "hearts-14", "hearts-9", "diamonds-14")
      assert all(power(cards[i], "hearts") > power(cards[i + 1], "hearts") for i in range(4))
  the left bower follows trumps, not its printed suit:
    players: 4
    do: |
      move(cards_named("diamonds-11", "clubs-9"), me.hand)
      trumps, led = "hearts", "hearts"
      assert not legal(turn, "play_card", me.hand[1])
      led = "diamonds"
      assert legal(turn, "play_card", me.hand[1])
  the dealer takes up the card that is ordered up:
    players: 4
    do: |
      dealer = players[3]
      move(card_named("spades-14"), upcard)
      move(card_named("clubs-9"), dealer.hand)
      answer("pass")
      answer("order_up", false)
      answer("bury", dealer.hand[0])
      make_trumps()
      assert maker == players[1] and trumps == "spades"
      assert dealer.hand.top.id == "spades-14" and len(dealer.hand) == 1
  the suit turned down cannot be named:
    players: 4
    do: |
      move(card_named("spades-14"), upcard)
      assert not legal(second_round, "name_suit", "spades")
      assert legal(second_round, "name_suit", "clubs")
  a lone maker's partner does not play:
    players: 4
    do: |
      make("clubs", true)
      for p in [me, me.next, me.previous]:
        deal(pile, p.hand, 1)
        answer("play_card", p.hand.top)
      play_trick()
      assert len(discards) == 3
  three tricks score one, a march two, and a lone march four:
    players: 4
    do: |
      make("clubs", false)
      me.tricks = 3
      assert score(me) == 1
      me.tricks = 5
      assert score(me) == 2
      make("clubs", true)
      assert score(me) == 4
  euchred makers give away two:
    players: 4
    do: |
      make("clubs", false)
      me.tricks = 2
      me.previous.tricks = 3
      assert score(me) == 0 and score(me.next) + score(me.previous) == 2
