variant: Golf
about: Swap cards into a face-down grid of six, for the lowest total over nine holes.
deck: ../../decks/french/deck.yaml
players: 2..4

options:
  holes: {default: 9, range: 1..18, about: Hands in a game}

zones:
  pile: {see: none, stack: true}
  discards: {see: all, stack: true}
  drawn: {per: player, see: owner}
  grid: {per: player, see: none, columns: 3}   # places 0 and 3 make a column

state:
  face_up: {per: card, start: false}

rules:
  play: |
    for hole in range(holes):
      shuffle(pile)
      for p in players:
        deal(pile, p.grid, 6)
      deal(pile, discards, 1)
      for _ in range(2):
        ask(peeking, by=players)
      me = players[hole % len(players)]
      while not any(all(c.face_up for c in p.grid) for p in players):
        take_turn()
      for p in players:
        reveal(p.grid)
      bank()
      gather(pile)

  take_turn: |
    if len(pile) == 0:
      move(discards[:-1], pile)
      shuffle(pile)
    if ask(turn) == "draw":
      ask(placing)
    me = me.next

  turn_up(card): |
    reveal(card)
    card.face_up = true

  replace(old, new): |
    move(new, me.grid, at=old.index)
    move(old, discards)
    turn_up(new)

  value(card): -2 if card.rank == 2 else 0 if card.rank == 13 else 1 if card.rank == 14 else min(card.rank, 10)
  column(a, b): 0 if a.rank == b.rank else value(a) + value(b)

  # For the strategy: the strokes that a swap saves, taking a face-down card to be worth 5.
  saving(old, new): |
    mate = me.grid[(old.index + 3) % 6]
    if not mate.face_up:
      return (value(old) if old.face_up else 5) - value(new)
    return (column(old, mate) if old.face_up else 5 + value(mate)) - column(new, mate)

choices:
  peeking:
    turn_up: {text: "Turn up {card}", pick: card in me.grid, when: not card.face_up, do: turn_up(card)}
  turn:
    take:
      text: Take {discards.top} in place of {card}
      pick: card in me.grid
      do: replace(card, discards.top)
    draw: {text: Draw from the pile, do: "deal(pile, me.drawn, 1)"}
  placing:
    keep:
      text: Keep {me.drawn.top} in place of {card}
      pick: card in me.grid
      do: replace(card, me.drawn.top)
    discard: {text: "Discard {me.drawn.top}", do: "move(me.drawn, discards)"}

score:
  strokes: sum(column(me.grid[i], me.grid[i + 3]) for i in range(len(me.grid) - 3))
winner: lowest

bots:
  tidy:
    turn.take: saving(card, discards.top) - 3
    placing.keep: saving(card, me.drawn.top)

table:
  face_up: {hide: true}

tests:
  twos are minus two, kings nothing, aces one and other courts ten:
    players: 2
    do: |
      move(cards_named("clubs-2", "clubs-13", "clubs-14", "clubs-11", "clubs-12", "clubs-7"), me.grid)
      assert score(me) == 26
  a pair cancels in a column but not in a row:
    players: 2
    do: |
      move(cards_named("clubs-9", "clubs-5", "hearts-5", "hearts-9", "clubs-13", "hearts-13"), me.grid)
      assert score(me) == 10
  a new card takes the old one's place, face up:
    players: 2
    do: |
      deal(pile, me.grid, 6)
      old, new = me.grid[4], pile.top
      answer("draw")
      answer("keep", old)
      take_turn()
      assert players[0].grid[4] == new and new.face_up and discards.top == old
  a card is turned up only once:
    players: 2
    do: |
      deal(pile, me.grid, 6)
      turn_up(me.grid[0])
      assert not legal(peeking, "turn_up", me.grid[0]) and legal(peeking, "turn_up", me.grid[1])
