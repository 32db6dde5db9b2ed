variant: Case
deck: _deck.yaml
players: 1
zones:
  pile: {see: none}
rules:
  play(n): deal(pile, pile, n)
  # 7:3 error no-play
