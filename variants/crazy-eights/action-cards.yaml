variant: Crazy Eights with action cards
about: A two makes the next player draw two, a queen skips them, and an ace reverses play.
extends: standard.yaml

state:
  clockwise: true

rules:
  neighbour: me.next if clockwise else me.previous
  pass_turn: me = neighbour()
  deal_cards: |
    clockwise = true
    inherited()

choices:
  turn:
    match:
      after: |
        if card.rank == 14:
          clockwise = not clockwise
        if card.rank == 2:
          draw(neighbour())
          draw(neighbour())
        if card.rank in [2, 12]:
          pass_turn()

tests:
  an ace reverses play, and a two costs two cards and a turn:
    players: 4
    do: |
      discard(card_named("hearts-5"), "hearts")
      for card in cards_named("hearts-14", "hearts-2"):
        move(card, me.hand)
        answer("match", card)
        ask(turn)
        pass_turn()
      assert len(players[2].hand) == 2 and me == players[1]
