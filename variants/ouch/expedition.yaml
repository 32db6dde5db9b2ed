variant: Ouch! expedition
about: Gloves and the night bloom together, in a longer game.
extends: [gloves.yaml, night-bloom.yaml]

options:
  cards_to_end: 10

translations:
  ca:
    variant: Ouch! expedició
    about: Els guants i la florida nocturna alhora, en una partida més llarga.

tests:
  a glove makes a night fox's second grab safe:
    players: 2
    do: |
      move(cards_named("white-night", "blue-07"), centre)
      answer("grab", centre[0], "bottom")
      answer("again")
      answer("use_glove", centre[1])
      take_turn()
      assert score(me) == 6
