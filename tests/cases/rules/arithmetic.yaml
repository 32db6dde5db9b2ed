variant: Arithmetic and conditions
extends: _game.yaml
rules:
  same(x): |
    for _ in range(1):
      gold = x
    return gold
  bump: |
    gold += 1
    return gold
  sign(n): |
    if n < 0: return -1
    elif n == 0: return 0
    else:
      return 1
  maybe(n): |
    if n > 0:
      return n
tests:
  division rounds down, folded or not:
    do: |
      assert 7 // 2 == 3 and -7 // 2 == -4 and 7 // -2 == -4 and -7 // -2 == 3
      assert 7 % 3 == 1 and -7 % 3 == 2 and 7 % -3 == -2 and -7 % -3 == -1
      assert same(-7) // same(2) == -4 and same(7) // same(-2) == -4
      assert same(-7) % same(3) == 2 and same(7) % same(-3) == -2
      assert 2 + 3 * 4 - -1 == 15 and abs(same(-3)) == 3 and -same(2) == -2
      assert 3_000_000_000 * 3 == 9000000000
  comparisons chain, and work out the middle once:
    do: |
      assert 0 < bump() < 2
      assert gold == 1
      assert not 1 < 2 < 2
      assert "apple" < "pear" and (1, "b") > (1, "a") and [1, 2] < [1, 2, 0]
  operands are taken from left to right:
    do: |
      assert gold + bump() == 1
      assert [gold, bump(), gold] == [1, 2, 2]
      gold += bump()
      assert gold == 5
  and and or stop early, and give a bool:
    do: |
      both = false and bump() > 0
      either = true or bump() > 0
      assert gold == 0 and both == false and either == true
      assert (card_named("cat").tags and true) == true
  a rule that ends without return gives none:
    do: |
      assert maybe(0) == none and maybe(2) == 2
      assert [sign(n) for n in [-5, 0, 5]] == [-1, 0, 1]
  loops break and continue:
    do: |
      n = 0
      while true:
        n += 1
        if n % 2 == 0:
          continue
        if n > 6:
          break
        gold += n
      assert gold == 9
      for i in range(10):
        if i == 4: break
      assert i == 4
  one name serves loops of different types:
    do: |
      for x in players:
        gold += x.seat
      for x in pile:
        gold += x.rank
      assert gold == 3 + 18 + 12
