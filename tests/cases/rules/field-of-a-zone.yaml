variant: Case
extends: _game.yaml
score:
  ranks: sum(me.hand.rank)
  #                  ^ error unknown-name: a zone has no `rank`
  # help: `sum(c.rank for c in me.hand)`
