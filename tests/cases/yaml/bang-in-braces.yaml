extends: _game.yaml
choices:
  turn:
    show: {when: !done}
#                ^ error yaml-tag
#   fix: show: {when: not done}
