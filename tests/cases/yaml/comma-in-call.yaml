extends: _game.yaml
choices:
  turn:
    show: {do: move(card, table)}
#              ^ error needs-quotes: a comma splits
#   fix: show: {do: "move(card, table)"}
