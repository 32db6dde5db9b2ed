variant: Odd Bird
about: One of you is the cuckoo. Peek, tell the truth or lie, and vote.
deck: ../../decks/odd-bird/deck.yaml
players: 4..8

options:
  rounds: {default: 2, range: 1..5, about: Peeks that each player takes before the vote}

zones:
  hedge: {see: none, stack: true}
  nest: {see: none}
  perch: {per: player, see: owner}

state:
  accused: {per: player, start: 0}   # how often a player was said to have a mark
  cleared: {per: player, start: 0}   # and to lack one
  votes: {per: player, start: 0}

rules:
  play: |
    move(card_named("cuckoo"), nest)
    shuffle(hedge)
    deal(hedge, nest, len(players) - 1)
    shuffle(nest)
    for p in players:
      deal(nest, p.perch, 1)
    for _ in range(rounds * len(players)):
      ask(peek)
      me = me.next
    ask(ballot, by=players)
    for p in players:
      reveal(p.perch)

  is_cuckoo(p): any(c.id == "cuckoo" for c in p.perch)

  caught: any(is_cuckoo(p) and all(p.votes > q.votes for q in others(p)) for p in players)

  has(p, mark): p.perch.top.stripes if mark == "stripes" else p.perch.top.long_tail if mark == "a long tail" else p.perch.top.yellow_eye

  suspicion(p): p.accused - 3 * p.cleared

choices:
  peek:
    look:
      text: Look whether {p} has {mark}
      pick: p in others(me), mark in ["stripes", "a long tail", "a yellow eye"]
      do: |
        if mark == "stripes":
          reveal(p.perch, field=stripes, to=me)
        elif mark == "a long tail":
          reveal(p.perch, field=long_tail, to=me)
        else:
          reveal(p.perch, field=yellow_eye, to=me)
        ask(report(p, mark))
  report(p, mark):
    accuse: {text: "Say that {p} has {mark}", do: p.accused += 1}
    clear: {text: "Say that {p} does not have {mark}", do: p.cleared += 1}
  ballot:
    vote: {text: "Point at {p}", pick: p in others(me), do: p.votes += 1}

wins: caught() != is_cuckoo(me)

measures:
  cuckoo_caught: caught()

bots:
  watcher:   # looks at whoever is least known, and tells the truth unless it is the cuckoo
    peek.look: -p.accused - 3 * p.cleared
    report.accuse: 1 if is_cuckoo(me) or has(p, mark) else -1
    ballot.vote: suspicion(p)

rulebook:
  Setting up: >
    Take the Cuckoo and enough other birds, unseen, to make one each. Shuffle them and deal. Look at your
    own, and lay it face down. Only the Cuckoo has all three marks: stripes, a long tail and a yellow eye.
  A turn: >
    Lift one marked corner of another player's card, so that only you see whether that bird has that mark
    (it is crossed out if not). Tell the table what you saw. You may lie.
  The vote: >
    When everyone has had {rounds} turns, all point at once at another player. If the Cuckoo has more votes
    than anyone else, all the other birds win. Otherwise the Cuckoo wins alone.

tests:
  the cuckoo is caught by the most votes, and escapes on a tie:
    players: 4
    do: |
      move(card_named("cuckoo"), players[1].perch)
      for seat in [1, 0, 1, 0]:
        answer("vote", players[seat])
      ask(ballot, by=players)
      assert not caught()
      players[1].votes += 1
      assert caught()
  a player may lie about what they saw:
    players: 4
    do: |
      move(card_named("robin"), me.next.perch)
      answer("look", me.next, "stripes")
      answer("accuse")
      ask(peek)
      assert me.next.accused == 1 and not has(me.next, "stripes")
  nobody looks at their own card or votes for themselves:
    players: 4
    do: |
      assert not legal(peek, "look", me)
      assert not legal(ballot, "vote", me)

expect:
  either side can win: {players: [5], bots: watcher, games: 500, measures: {cuckoo_caught: 40%..75%}}
