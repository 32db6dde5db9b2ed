extends: _game.yaml
choices:
  turn:
    show:
      text: {card}
#           ^ error wrong-shape
#   fix: text: "{card}"
