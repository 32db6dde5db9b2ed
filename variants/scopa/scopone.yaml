variant: Scopone
about: Scopa for two teams of two, with all the cards dealt at once.
extends: standard.yaml
players: 4
teams: 2

rules:
  keeper(p): players[p.team]   # partners pool their captures
  deal_hands: |
    for p in players:
      deal(pile, p.hand, 9)

tests:
  partners pool their captures:
    players: 4
    do: |
      me = players[2]
      move(card_named("clubs-5"), table)
      move(card_named("hearts-5"), me.hand)
      answer("capture", me.hand[0], table[:])
      ask(turn)
      assert len(players[0].won) == 2 and players[0].sweeps == 1
