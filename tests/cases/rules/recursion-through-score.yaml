variant: Case
extends: _game.yaml
score:
  lead: score(me.next)
  #     ^ error recursion
