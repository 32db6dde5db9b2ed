variant: Case
extends: _game.yaml
rules:
  tick: total += 1
  queue(n): |
    for i in range(n):
      later(tick())
      # 7:7 error recursion: more than 1000 calls waiting
choices:
  turn(n):
    go: {do: queue(n)}
tests:
  at the limit: |
    answer("go")
    ask(turn(1000))
    assert total == 1000
  past the limit: queue(1001)
