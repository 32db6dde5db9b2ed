extends: _game.yaml
choices:
  turn:
    show: {text: Look, then show it, when: true}
#                ^ error needs-quotes: a comma splits
#   fix: show: {text: "Look, then show it", when: true}
