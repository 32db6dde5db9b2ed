variant: Case
extends: _game.yaml
choices:
  turn:
    boast:
      when: len(me.hand) > 2
# 5:5 note never-possible: `boast` of `turn`
