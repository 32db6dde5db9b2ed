variant: WellMess retreat
about: The advanced game, played kindly and with holidays.
extends: [advanced.yaml, kind.yaml, holiday.yaml]

translations:
  es:
    variant: WellMess de retiro
    about: El juego avanzado, con amabilidad y con vacaciones.

tests:
  a holiday completes a combo as the suit that its owner names:
    players: 2
    do: |
      move(cards_named("love-plus-10", "family", "love-plus-20"), me.week)
      answer("love")
      end_hand()
      assert score(me) == 50 + combo_bonus
