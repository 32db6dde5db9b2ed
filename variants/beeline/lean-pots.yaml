variant: Beeline, lean pots
about: The Honey Pot no longer decides the game, and the Builder is worth buying.
extends: standard.yaml

# `deckwright balance beeline` calls the Honey Pot decisive and the Builder weak.
cards:
  change:
    - {where: id == "honey-pot", set: {honey: 6}}
    - {where: id == "builder", set: {cost: 2, honey: 4}}

intended: [shopping.buy]

tests:
  a stored honey pot and builder score ten:
    players: 2
    do: |
      move(cards_named("honey-pot", "builder"), me.comb)
      assert score(me) == 10
  a builder stores a second card, from the discards:
    players: 2
    do: |
      move([card_named("builder"), card_named("worker")], me.hand)
      move(card_named("honey-pot"), me.discards)
      answer("store", card_named("worker"))
      answer("store", card_named("honey-pot"))
      answer("leave")
      take_turn()
      assert score(me) == 7
