extends: _game.yaml
choices:
  turn:
    show:
      when: "red" in values(suit)
#           ^ error needs-quotes: closing quote
#   fix: when: '"red" in values(suit)'
