variant: Euchre, stick the dealer
about: No hand is thrown in. When everyone else has passed twice, the dealer must name trumps.
extends: standard.yaml

choices:
  second_round:
    pass: {also_when: me != dealer}

tests:
  only the dealer may not pass:
    players: 4
    do: |
      deal(pile, upcard, 1)
      dealer = me.next
      assert legal(second_round, "pass")
      dealer = me
      assert not legal(second_round, "pass")
