variant: Take one
deck: _cards.yaml
players: 2..3
options:
  bonus: {default: 1, range: 0..5}
zones:
  pile: {see: all}
  won: {per: player, see: all}
rules:
  play: ask(turn)
choices:
  turn:
    take: {pick: card in pile, do: "move(card, me.won)"}
score:
  ranks: sum(c.rank + bonus for c in me.won)
measures:
  left: len(pile)
