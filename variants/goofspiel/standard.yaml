variant: Goofspiel
about: Everyone holds one suit, and bids a card of it in secret for each diamond.
deck: ../../decks/french/deck.yaml
players: 2..3

zones:
  box: {see: none, stack: true}
  prizes: {see: none, stack: true}
  on_offer: {see: all}
  hand: {per: player, see: all}   # anyone can work out what is left in it
  bids: {per: player, see: all, stack: true}
  won: {per: player, see: all}

rules:
  play: |
    move([c for c in box if c.suit == "diamonds"], prizes)
    shuffle(prizes)
    for p in players:
      suit = ["spades", "clubs", "hearts"][p.seat]
      move([c for c in box if c.suit == suit], p.hand)
    while len(prizes) > 0:
      deal(prizes, on_offer, 1)
      auction()

  auction: |
    ask(bidding, by=players)   # all choose at once
    highest = max(value(p.bids.top) for p in players)
    best = [p for p in players if value(p.bids.top) == highest]
    if len(best) == 1:
      say("{best[0]} wins {on_offer.top}")
      move(on_offer, best[0].won)
    else:
      tie()

  tie: move(on_offer, box)
  value(card): 1 if card.rank == 14 else card.rank

choices:
  bidding:
    bid:
      text: Bid {card} for {on_offer.top}
      pick: card in me.hand
      do: move(card, me.bids)

score:
  prizes: sum(value(c) for c in me.won)

bots:
  matcher:   # bids what the prize is worth
    bidding.bid: -abs(value(card) - value(on_offer.top))

table:
  box: {hide: true}
  won: {as: pile}

tests:
  the highest bid wins, and aces are low:
    players: 2
    do: |
      move(card_named("diamonds-12"), on_offer)
      for seat, card in enumerate(cards_named("spades-14", "clubs-2")):
        move(card, players[seat].hand)
        answer("bid", card)
      auction()
      assert score(players[0]) == 0 and score(players[1]) == 12
  a tie for the highest bid:
    players: 3
    do: |
      move(card_named("diamonds-12"), on_offer)
      for seat, card in enumerate(cards_named("spades-9", "clubs-9", "hearts-2")):
        move(card, players[seat].hand)
        answer("bid", card)
      auction()
      assert all(score(p) == 0 for p in players) and len(on_offer) == 0
