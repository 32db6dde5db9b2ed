variant: Take two
deck: _cards.yaml
players: 2
options:
  centre_size: {default: 6, range: 2..6}
  doubles: false
zones:
  pile: {see: all}
  centre: {see: all}
  won: {per: player, see: all}
rules:
  play: |
    shuffle(pile)
    deal(pile, centre, centre_size)
    for p in players:
      ask(turn, by=p)
  worth(card): card.rank * (2 if doubles else 1)
choices:
  turn:
    take: {pick: card in centre, do: "move(card, me.won)"}
    pass: {text: Pass}
score:
  ranks: sum(worth(c) for c in me.won)
