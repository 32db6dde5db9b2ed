variant: Oklahoma Gin
about: The first card turned up sets the most that a knocker may have left over; an ace means gin only.
extends: standard.yaml

rules:
  deal_cards: |
    inherited()
    knock_limit = 0 if discards.top.rank == 14 else pips(discards)

tests:
  the upcard sets the limit:
    players: 2
    do: |
      for _ in range(20):
        deal_cards()
        assert knock_limit == (0 if discards.top.rank == 14 else min(discards.top.rank, 10))
