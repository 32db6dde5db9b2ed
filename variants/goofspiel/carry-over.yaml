variant: Goofspiel with carry-over
about: A tied prize stays on offer, and goes with the next one.
extends: standard.yaml

rules:
  tie: say("A tie, so the prize stays")

tests:
  a tie for the highest bid:
    players: 2
    do: |
      for prize in cards_named("diamonds-12", "diamonds-3"):
        move(prize, on_offer)
        for p in players:
          card = first(c for c in box if c.rank == (9 if prize.rank == 12 else 5 + p.seat))
          move(card, p.hand)
          answer("bid", card)
        auction()
      assert score(players[1]) == 15
