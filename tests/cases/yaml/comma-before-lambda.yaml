extends: _game.yaml
choices:
  turn:
    show: {when: card == max(pile, key=lambda c: c.rank)}
#                ^ error needs-quotes
#   fix: show: {when: "card == max(pile, key=lambda c: c.rank)"}
