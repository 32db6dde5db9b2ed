variant: Case
extends: _game.yaml
factions:
  long: {cards: _long.txt, into: library}
  lone: remove
  rush: remove
faction_rules:
  four cards: len(cards) == 4
  one drake: count(c for c in cards if c.id == "drake") <= 1
# _long.txt:4:1 error faction-rule-broken: ends here with 5 cards, breaks the rule "four cards"
# _long.txt:3:1 error faction-rule-broken: with `Drake`, the list of `long` breaks the rule "one drake"
# note: 9:14 this is false
