variant: Case
deck: _deck.yaml
players: 3
zones:
  pile: {see: none}
  hand: {per: player, see: owner}
# 6:3 note seen-in-passing: player 1 sees cards
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 1)
    for p in others(players[0]):
      swap(players[0].hand, p.hand)
