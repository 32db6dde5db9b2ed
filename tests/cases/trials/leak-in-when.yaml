variant: Case
extends: _game.yaml
choices:
  turn:
    lay:
      also_when: card.value > me.next.hand[0].value or card == me.hand[0]
# 5:5 warning hidden-leak: the moves of `lay`
