extends: _game.yaml
choices:
  turn:
    show:
      text: {card} wins
#           ^ error needs-quotes: for a map
#   fix: text: "{card} wins"
