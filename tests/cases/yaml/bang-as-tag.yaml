extends: _game.yaml
choices:
  turn:
    show:
      when: !done
#           ^ error yaml-tag
#   fix: when: not done
