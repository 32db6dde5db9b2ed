variant: Base
deck: _deck.yaml
players: 2
zones:
  pile: {see: all}
  table: {see: all}
  hand: {per: player, see: owner}
state:
  total: 0
  order: []
  damage: {per: card, start: 0, reset: on_move}
  age: {per: card, start: 0}
rules:
  play: |
    for card in list(pile):
      move(card, table)
      move(card, me.hand)
    note(0)
  note(n): order += [n]
score:
  all: total
