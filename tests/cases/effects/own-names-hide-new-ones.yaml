variant: Case
extends: _game.yaml
state:
  faction: {per: player, start: 4}
  home: {per: card, start: 5}
  deck: {per: card, start: 6}
rules:
  later(n): note(n)
  create(a, b): note(a + b)
  destroy(card): move(card, table)
  gather: note(7)
tests:
  rules and state come first: |
    later(1)
    create(1, 1)
    destroy(pile.top)
    gather()
    assert order == [1, 2, 7] and len(table) == 1
    assert (me.faction, table.top.home, table.top.deck) == (4, 5, 6)
