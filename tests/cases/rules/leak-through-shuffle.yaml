variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    secret = table.top
    # 6:5 warning hidden-leak
    move(table, pile)
    shuffle(pile)
    deal(pile, me.next.hand, 11)
    if choose(me.next.hand, "Which was it?") == secret:
      gold = 1
