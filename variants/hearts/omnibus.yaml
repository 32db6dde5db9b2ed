variant: Omnibus Hearts
about: The jack of diamonds takes ten points off.
extends: standard.yaml

score:
  jack: -10 if card_named("diamonds-11") in me.won else 0

tests:
  the jack of diamonds is worth minus ten:
    players: 4
    do: |
      move(cards_named("diamonds-11", "hearts-2"), me.won)
      assert score(me) == -9
  the jack still counts when another shoots the moon:
    players: 4
    do: |
      move([c for c in pile if points(c) > 0], me.won)
      move(card_named("diamonds-11"), me.next.won)
      assert score(me) == 0 and score(me.next) == 16
