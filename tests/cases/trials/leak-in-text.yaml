variant: Case
extends: _game.yaml
choices:
  turn:
    lay:
      text: Lay {card} against {me.next.hand[0].value}
# 5:5 warning hidden-leak: the moves of `lay`
