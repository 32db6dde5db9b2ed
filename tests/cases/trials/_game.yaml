variant: Draw and play
deck: _deck.yaml
players: 2..3
zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  played: {per: player, see: all}
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 2)
    for p in players:
      ask(turn, by=p)
choices:
  turn:
    lay:
      text: Lay {card}
      pick: card in me.hand
      do: move(card, me.played)
score:
  pips: sum(c.value for c in me.played)
