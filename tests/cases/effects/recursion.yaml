variant: Case
extends: _game.yaml
rules:
  factorial(n): 1 if n < 2 else n * factorial(n - 1)
  fibonacci(n): n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
  even(n): n == 0 or odd(n - 1)
  odd(n): n != 0 and even(n - 1)
  swapped(a, b, n): a - b if n == 0 else swapped(b, a, n - 1)
  orders(xs): |
    if len(xs) < 2:
      return [xs]
    return [[x] + rest for x in xs for rest in orders([y for y in xs if y != x])]
  keeps(card, n): |
    mine = [card]
    if n > 0:
      keeps(pile[n], n - 1)
    shuffle(pile)
    note(card.power * 10 + mine[0].power)
  counter(n): |
    before = n * 2
    if ask(reply(n)) == "answer":
      note(before)
choices:
  reply(n):
    answer:
      pick: x in range(n + 1)
      do: |
        me = me.next
        counter(n + 1)
        note(100 + x)
    let: {}
  together(n):
    bid:
      pick: x in range(3)
      do: |
        if x == 2 and n == 0:
          ask(together(1), by=players)
        note(10 * n + x)
tests:
  a rule calls itself: |
    assert factorial(10) == 3628800
    assert fibonacci(12) == 144
  two rules call each other: assert even(10) and odd(7) and not even(7)
  arguments change places: assert swapped(5, 3, 1) == -2 and swapped(5, 3, 2) == 2
  lists that are being built are kept: |
    assert orders([1, 2, 3]) == [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
    assert len(orders(list(range(5)))) == 120
  a card in an outer call follows the shuffle: |
    keeps(card_named("sponge"), 2)
    assert order == [11, 22, 33]
  each question keeps its own picks: |
    answer("answer", 0)
    answer("answer", 1)
    answer("answer", 2)
    answer("let")
    counter(0)
    assert order == [102, 4, 101, 2, 100, 0]
  answers given at once are kept across another such question: |
    answer("bid", 2)
    answer("bid", 1)
    answer("bid", 0)
    answer("bid", 2)
    ask(together(0), by=players)
    assert order == [10, 12, 2, 1]
  effects pass their arguments on: |
    card_named("mirror").on_hit(4, card_named("sponge"))
    card_named("echo").on_hit(20, card_named("sponge"))
    card_named("mole").on_hit(300, card_named("sponge"))
    assert total == 25
