variant: Asking players
extends: _game.yaml
state:
  bid: {per: player, start: 0}
choices:
  turn:
    lay:
      pick: cards in subsets(me.hand, min=2)
      when: len(distinct(c.colour for c in cards)) == 1
      do: move(cards, table)
    give:
      pick: card in me.hand, to in others(me)
      do: move(card, to.hand)
    pass: {}
  auction(low):
    offer:
      pick: n in range(low, 4)
      when: all(p.bid != n for p in players)
      do: |
        me.bid = n
        gold = gold * 10 + n
score:
  held: len(me.hand)
  bonus: {at_end: me.seat}
tests:
  ask gives the action's name, and by is me meanwhile:
    do: |
      move(cards_named("red-1", "red-2", "blue-1"), players[1].hand)
      answer("lay", cards_named("red-2", "red-1"))
      assert ask(turn, by=players[1]) == "lay"
      assert me == players[0] and len(table) == 2
  legal:
    do: |
      move(cards_named("red-1", "blue-1"), me.hand)
      assert legal(turn) and legal(turn, "give") and not legal(turn, "lay")
      assert legal(turn, "give", me.hand[0]) and legal(turn, "give", me.hand[0], me.next)
      assert not legal(turn, "give", me.hand[0], me) and not legal(turn, "give", pile[0], me.next)
      assert legal(auction(3), "offer", 3) and not legal(auction(4))
  choosing at once sees one position, and acts in seat order:
    do: |
      me = players[1]
      answer("offer", 2)
      answer("offer", 2)
      answer("offer", 1)
      ask(auction(1), by=players)
      assert gold == 221 and me == players[1]
  choose:
    do: |
      answer(999)
      answer("blue")
      answer(none)
      assert choose(range(1000), "How many?") == 999
      assert choose(values(colour), "Which?", by=me.next) == "blue"
      assert choose(table, "Which?", optional=true) == none
  banking leaves out parts that count at the end:
    do: |
      deal(pile, players[2].hand, 3)
      assert score(players[2]) == 5
      bank()
      assert score(players[2]) == 8
      gather(pile)
      assert score(players[2]) == 5
