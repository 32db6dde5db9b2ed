extends: [_red.yaml, _low.yaml]
variant: Both
tests:
  both conditions hold: |
    gather(centre)
    assert legal(turn, "take", card_named("red-1"))
    assert not legal(turn, "take", card_named("red-3"))
    assert not legal(turn, "take", card_named("blue-1"))
choices:
  turn:
    take_any: {pick: card in centre, do: "move(card, me.won)"}
