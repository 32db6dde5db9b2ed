variant: Rules under test
deck: _deck.yaml
players: 3
zones:
  pile: {see: none, stack: true}
  table: {see: all}
  hand: {per: player, see: owner}
state:
  gold: 0
rules:
  play: |
    deal(pile, table, 1)
    deal(pile, me.hand, 1)
