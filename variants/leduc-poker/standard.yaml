variant: Leduc poker
about: Hold'em with six cards. One in hand, one shared, and a round of betting after each.
deck: ../../decks/french/deck.yaml
cards: {remove: 'suit in ["clubs", "diamonds"] or not 11 <= rank <= 13'}
players: 2

options:
  max_raises: {default: 2, range: 1..4, about: Bets and raises allowed in a round}

zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  board: {see: all}

state:
  raises: 0
  staked: {per: player, start: 1}   # the ante
  takings: {per: player, start: 0}

rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 1)
    if betting(2):
      deal(pile, board, 1)
      if betting(4):
        show_down()

  # One round with bets of this size. True if nobody folds.
  betting(size): |
    me, raises, turns = players[0], 0, 0
    while turns < 2 or owed() > 0:
      if ask(turn(size)) == "fold":
        me.next.takings = pot()
        return false
      turns += 1
      me = me.next
    return true

  show_down: |
    best = [p for p in players if strength(p) >= strength(p.next)]
    for p in players:
      reveal(p.hand)
      p.takings = pot() // len(best) if p in best else 0

  pot: sum(p.staked for p in players)
  owed: me.next.staked - me.staked
  strength(p): p.hand.top.rank + (10 if any(c.rank == p.hand.top.rank for c in board) else 0)

choices:
  turn(size):
    check: {text: Check, when: owed() == 0}
    fold: {text: Fold, when: owed() > 0}
    call: {text: "Call {owed()}", when: owed() > 0, do: me.staked += owed()}
    raise:
      text: Raise by {size}
      when: raises < max_raises
      do: |
        me.staked += owed() + size
        raises += 1

score:
  chips: me.takings - me.staked
play_for: score

bots:
  value:   # raises with a king or a pair, and otherwise stays in
    turn.raise: 1 if strength(me) >= 13 else -1
    turn.fold: -1

table:
  takings: {hide: true}

tests:
  a round allows a bet and one raise:
    players: 2
    do: |
      answer("raise")
      answer("raise")
      answer("call")
      assert betting(2)
      assert pot() == 10 and not legal(turn(2), "raise")
  folding gives up the pot:
    players: 2
    do: |
      answer("check")
      answer("raise")
      answer("fold")
      assert not betting(2)
      assert score(players[0]) == -1 and score(players[1]) == 1
  a pair beats a higher card:
    players: 2
    do: |
      move(card_named("hearts-11"), me.hand)
      move(card_named("hearts-13"), me.next.hand)
      move(card_named("spades-11"), board)
      show_down()
      assert score(me) == 1
  equal cards split the pot:
    players: 2
    do: |
      move(card_named("hearts-13"), me.hand)
      move(card_named("spades-13"), me.next.hand)
      move(card_named("spades-11"), board)
      show_down()
      assert score(me) == 0 and score(me.next) == 0
