variant: Turn one up
deck: _cards.yaml
players: 2
zones:
  pile: {see: all}
  table: {see: all}
rules:
  play: ask(turn)
choices:
  turn:
    show: {pick: card in pile, do: "move(card, table)"}
