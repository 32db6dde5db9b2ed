# yaml-language-server: $schema=.deckwright/variant.schema.json
# A house rule says only what differs: deckwright compare standard.yaml bartering.yaml
variant: Potions with bartering
extends: standard.yaml

options:
  market_size: 4

choices:
  turn:
    barter:
      text: Give {mine} for {wanted} and the top card of the pile
      pick: mine in me.basket, wanted in market
      when: len(pile) > 0
      do: |
        move(mine, market)
        move(wanted, me.basket)
        deal(pile, me.basket, 1)

rulebook:
  Bartering: |
    On your turn you may barter instead: swap a card in your basket for one in the market, and
    then take the top card of the pile.
