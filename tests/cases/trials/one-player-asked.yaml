variant: Case
deck: _deck.yaml
players: 2..3
zones:
  pile: {see: all}
rules:
  play: |
    for p in players:
      choose(pile, "Which?")
      # 9:7 note one-player-asked: only player 1 was ever asked
      # help: by=p
