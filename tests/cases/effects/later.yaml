variant: Case
extends: _game.yaml
rules:
  seat: note(50 + me.seat)
  chain(n): |
    note(n)
    if n < 3:
      later(chain(n + 1))
  asking: |
    later(note(8))
    ask(inner)
    note(7)
  picking: note(choose([4, 5]))
  ending: |
    assert order == [1]
    stop()
  never: assert false
choices:
  turn:
    plain:
      do: |
        n = 1
        later(note(n))
        n = 2
        later(note(n=n))
        note(0)
    chained:
      do: |
        later(chain(1))
        later(note(9))
    passing:
      do: |
        later(seat())
        me = me.next
        later(seat())
        me = me.next.next
    nested:
      do: |
        later(note(3))
        ask(inner)
        note(2)
    deep:
      do: |
        later(asking())
        later(picking())
        later(note(6))
    cards:
      do: |
        card = card_named("sponge")
        later(card.on_hit(5, card))
        later(move(card, me.hand))
        later(say("{card} moves"))
        card = card_named("mole")
        shuffle(pile)
  inner:
    go:
      do: |
        later(note(1))
        note(0)
tests:
  arguments are noted at once, and calls run in order after the action: |
    answer("plain")
    ask(turn)
    assert order == [0, 1, 2]
  what a queued call queues joins the end: |
    answer("chained")
    ask(turn)
    assert order == [1, 9, 2, 3]
  me is noted, and then is as the action left it: |
    answer("passing")
    ask(turn)
    assert order == [50, 51] and me.seat == 1
  the innermost action has a queue of its own: |
    answer("nested")
    answer("go")
    ask(turn)
    assert order == [0, 1, 2, 3]
  a question in a queued call lets none jump ahead: |
    answer("deep")
    answer("go")
    answer(5)
    ask(turn)
    assert order == [0, 1, 7, 5, 6, 8]
  a noted card follows a shuffle: |
    answer("cards")
    ask(turn)
    assert total == 5 and me.hand.top.id == "sponge"
  outside any action, before the next question: |
    later(note(1))
    note(0)
    answer(5)
    picking()
    later(note(2))
    answer("go")
    ask(inner)
    assert order == [0, 1, 5, 2, 0, 1]
  before the end, and stop drops the rest: |
    later(note(1))
    later(ending())
    later(never())
    assert len(order) == 0
