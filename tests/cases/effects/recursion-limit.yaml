variant: Case
extends: _game.yaml
rules:
  down(n): 1 if n == 1 else 1 + down(n - 1)
  #                             ^ error recursion: `down` would be under way more than 32 times at once: down → down
  outer(n): 0 if n == 0 else inner(n)
  inner(n): 1 + outer(n - 1)
tests:
  at the limit: assert down(32) == 32
  each rule of a circle has its own count: assert outer(31) == 31
  past the limit: assert down(33) == 33
