variant: Lists, sets and generators
extends: _game.yaml
rules:
  rank_of(c): c.rank
  pairs(xs): "[s for s in subsets(xs, min=2, max=2)]"
tests:
  ranges:
    do: |
      assert range(3) == [0, 1, 2] and range(2, 4) == [2, 3] and range(5, 0, -2) == [5, 3, 1]
      assert len(range(4, 2)) == 0 and range(0, 10, 3)[2] == 6
      assert 3 in range(4) and 4 not in range(4) and 4 in range(0, 6, 2) and 3 not in range(0, 6, 2)
  indexes and slices:
    do: |
      xs = [10, 20, 30, 40]
      assert xs[0] == 10 and xs[-1] == 40 and xs.index(30) == 2
      assert xs[1:3] == [20, 30] and xs[:1] == [10] and xs[-2:] == [30, 40] and xs[3:1] == []
      assert pile[-1] == pile.top and len(pile[2:99]) == 10
  slices with a step:
    do: |
      xs = [10, 20, 30, 40, 50]
      assert xs[::2] == [10, 30, 50] and xs[1::2] == [20, 40] and xs[:2:] == [10, 20]
      assert xs[::-1] == reversed(xs) and xs[3:0:-2] == [40, 20] and xs[-2:-99:-3] == [40, 10]
      assert xs[99::-4] == [50, 10] and xs[1:3:-1] == [] and table[::-1] == [] and xs[::999] == [10]
  a list may be repeated:
    do: |
      seen = [0] * len(players)
      seen[1] += 2
      assert seen == [0, 2, 0] and [1, 2] * 2 == [1, 2, 1, 2] and [1] * -1 == []
      rolls = [roll(100)] * 3
      rolls *= 2
      assert len(rolls) == 6 and len(distinct(rolls)) == 1
  values in round brackets serve as a list:
    do: |
      assert pile[0].colour in ("red", "blue") and max((1, 5, 2)) == 5
      for n in (1, 2):
        gold += n
      assert gold == 3
  a list is a value:
    do: |
      xs = [1, 2]
      ys = xs
      xs += [3]
      xs[0] = 7
      xs[1] += 1
      assert xs == [7, 3, 3] and ys == [1, 2]
      a, b = 1, 2
      a, b = b, a
      assert (a, b) == (2, 1)
  a zone serves as a list:
    do: |
      xs = table
      xs = xs + [pile[0]]
      assert len(xs) == 1 and table == [] and len(table + pile) == 12
      assert pile[0] in pile and pile[0] not in table and table.top not in pile
  sets:
    do: |
      cat = card_named("cat").tags
      dog = card_named("dog").tags
      assert list(cat) == ["sun", "star"] and cat[1] == "star" and len(dog) == 2
      assert list(cat & dog) == ["star"] and list(cat - dog) == ["sun"] and len(cat | dog) == 3
      assert cat == ["star", "sun"] and cat & ["sun"] and not cat & ["moon"]
      assert "sun" in cat and "moon" not in cat and not pile[0].tags
      assert values(tags) == ["sun", "moon", "star"] and values(rank) == [1, 2, 3, 4]
  generators store nothing:
    do: |
      assert sum(a * b for a in range(100) for b in range(100) if a == b) == 328350
      assert count(c for c in pile if c.colour == "red") == 4
      assert sum(c.rank == 4 for c in pile) == 3
      total = 0
      for n in (2 * i for i in range(1000)):
        total += n
      assert total == 999000
  a loop walks the list as it was:
    do: |
      for c in pile:
        move(c, table)
      assert len(table) == 12 and table[0].id == "red-1"
      for c in [c for c in table if len(table) > 11]:
        move(c, pile)
      assert len(table) == 0
      limit = 3
      for n in (i for i in range(5) if i < limit):
        limit = 0
        gold += n
      assert gold == 3
  extremes take the first of equals:
    do: |
      assert max(pile, key=lambda c: c.rank).id == "cat" and min(pile, key=rank_of).id == "red-1"
      assert max(3, 9, 4) == 9 and min(gold, 1) == 0 and max(["a", "c", "b"]) == "c"
      assert max((c.rank for c in table), default=0) == 0 and min(table, key=rank_of, default=none) == none
      assert first(c for c in pile if c.rank == 2).id == "red-2" and first(table) == none
      assert any(c.animal == "dog" for c in pile) and all(c.rank == 1 for c in table)
  sorting is stable:
    do: |
      by_rank = sorted(pile, key=lambda c: c.rank, reverse=true)
      assert [c.id for c in by_rank[:4]] == ["cat", "dog", "dog", "red-3"]
      assert sorted(pile, key=lambda c: (c.colour, -c.rank))[0].id == "dog"
      assert sorted([3, 1, 2]) == [1, 2, 3] and reversed([1, 2, 3]) == [3, 2, 1]
      assert distinct(c.colour for c in pile) == ["red", "green", "blue"]
      assert [i * n for i, n in enumerate([5, 6, 7])] == [0, 6, 14]
  subsets come by size:
    do: |
      assert list(subsets([1, 2])) == [[], [1], [2], [1, 2]]
      assert pairs([1, 2, 3]) == [[1, 2], [1, 3], [2, 3]] and [1, 3] in pairs([1, 2, 3])
      assert count(subsets(pile)) == 4096 and count(subsets(table, min=1)) == 0
  lists outlive many collections of the heap:
    do: |
      kept = pairs(pile[:5])
      longest = [i for i in range(256)]
      for i in range(3000):
        scrap = sorted([i, 2, 1]) + [i]
        gold += len(scrap)
      assert kept == pairs(pile[:5]) and sum(longest) == 32640
