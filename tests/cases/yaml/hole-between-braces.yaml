extends: _game.yaml
choices:
  turn:
    show: {text: Show {card}, when: true}
#                ^ error needs-quotes
#   fix: show: {text: "Show {card}", when: true}
