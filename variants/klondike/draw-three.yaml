variant: Klondike, draw three
about: The stock is turned three cards at a time, and only the top one may be played.
extends: standard.yaml

options:
  turn_size: 3

tests:
  three cards are turned:
    players: 1
    do: |
      answer("turn_stock")
      ask(turn)
      assert len(waste) == 3
