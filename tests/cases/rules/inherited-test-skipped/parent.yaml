variant: Parent
extends: ../_game.yaml
options:
  bonus: 2
score:
  bonus: bonus
tests:
  names an option: assert score(me) == bonus
  names a card: assert card_named("cat").rank == 4
  still applies: assert len(pile) == 12
  #                     ^ error assertion-failed: `len(pile)` is 11
