variant: Case
extends: _game.yaml
rules:
  swarm(n): |
    for i in range(n):
      create("wisp", table)
      # 6:7 error too-many-cards: at most 128 created cards
tests:
  at the limit, again and again: |
    swarm(128)
    destroy(table)
    swarm(128)
    assert len(table) == 128
  past the limit: swarm(129)
  a destroyed card cannot be moved: |
    toad = card_named("toad")
    destroy(toad)
    move(toad, table)
    # 18:5 error card-missing: no longer in the game
  nor named: |
    destroy(card_named("toad"))
    move(card_named("toad"), table)
    #    ^ error card-missing: the game has no `toad`
