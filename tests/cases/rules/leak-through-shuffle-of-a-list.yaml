variant: Case
extends: _game.yaml
state: {seen: []}
rules:
  play: |
    inherited()
    seen += [table.top]
    # 7:5 warning hidden-leak
    move(table, pile)
    shuffle(pile)
    deal(pile, me.next.hand, 11)
    if choose(me.next.hand, "Which was it?") in seen:
      gold = 1
