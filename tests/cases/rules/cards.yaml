variant: Moving cards
extends: _game.yaml
options:
  row_count: 3
zones:
  rows: {copies: row_count, see: all}
  sky: {copies: colour, see: all}
  melds: {per: player, copies: 2, see: all}
state:
  marked: {per: card, start: false}
  favourite: {per: player, start: none}
  nobody: none
rules:
  ids(cards): "[c.id for c in cards]"
tests:
  deal turns the order round, and move keeps it:
    do: |
      deal(pile, table, 3)
      assert ids(table) == ["dog", "dog", "cat"]
      move(table, me.hand)
      assert ids(me.hand) == ["dog", "dog", "cat"] and me.hand[2].index == 2
      deal(me.hand, table, 99)
      deal(table, me.hand, -1)
      assert len(table) == 3 and table.top.owner == none and table.top.zone == table
  inserting:
    do: |
      move(cards_named("red-1", "red-2", "red-3"), table)
      move(card_named("cat"), table, at=1)
      move(cards_named("dog", "red-3"), table, at=0)
      assert ids(table) == ["dog", "red-3", "red-1", "cat", "red-2"]
      move(table[0], table, at=4)
      assert table.top.id == "dog"
  swapping:
    do: |
      move(cards_named("red-1", "red-2"), table)
      move(card_named("cat"), me.hand)
      swap(table, me.hand)
      assert ids(table) == ["cat"] and ids(me.hand) == ["red-1", "red-2"] and me.hand[0].owner == me
  variables follow their cards through shuffle and gather:
    do: |
      cat = card_named("cat")
      reds = [c for c in pile if c.colour == "red"]
      me.favourite = card_named("blue-2")
      cat.marked = true
      shuffle(pile)
      assert ids(pile)[:3] != ["red-1", "red-2", "red-3"]
      assert cat.id == "cat" and me.favourite.id == "blue-2" and not cat.marked
      cat.marked = true
      deal(pile, table, 5)
      gather(me.hand)
      assert ids(me.hand)[:3] == ["red-1", "red-2", "red-3"] and len(table) == 0
      assert ids(reds) == ["red-1", "red-2", "red-3", "cat"]
      assert ids(c for c in me.hand if c.marked) == ["cat"]
  rows of zones:
    do: |
      for c in pile:
        move(c, sky[c.colour])
      assert [len(z) for z in sky] == [4, 3, 5] and len(rows) == 3
      move(sky["green"], players[1].melds[1])
      assert len(players[1].melds[0]) == 0 and card_named("green-1").owner == players[1]
      assert card_named("cat").zone in sky and card_named("cat").zone not in rows
  players:
    do: |
      assert me.previous.seat == 2 and me.next.next.next == me
      assert others(players[1]) == [players[2], players[0]]
      assert (nobody.seat if nobody != none else 7) == 7
  effects on cards:
    do: |
      for c in pile:
        c.effect()
      assert gold == 2 + 4 + 4
  dice:
    do: |
      assert sorted(distinct(roll(3) for _ in range(200))) == [1, 2, 3]
