extends: _game.yaml
choices:
  turn:
    show:
      when: ! done
#           ^ error yaml-tag
#   help: not done
#   fix: when: not done
