extends: _game.yaml
state:
  trail: 0
choices:
  turn:
    take: {before: trail = trail * 10 + 1, after: trail = trail * 10 + len(me.won) + 1}
    grab: {like: take, after: trail = trail * 10 + 3}
tests:
  each runs in its turn: |
    gather(centre)
    answer("grab", centre.top)
    ask(turn)
    assert trail == 123
