variant: Kuhn poker
about: The smallest poker. One card each, one chip to bet, and room to bluff.
deck: ../../decks/french/deck.yaml
cards: {remove: suit != "spades" or rank < 11}
players: 2..3

zones:
  box: {see: all}
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}

state:
  staked: {per: player, start: 1}   # the ante
  takings: {per: player, start: 0}

rules:
  play: |
    move(box[:len(players) + 1], pile)   # one card more than there are players
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 1)
    betting()
    show_down()

  betting: |
    for p in players:
      if ask(opening, by=p) == "bet":
        for other in others(p):
          ask(reply, by=other)
        return

  show_down: |
    still_in = [p for p in players if all(p.staked >= q.staked for q in players)]
    if len(still_in) > 1:
      reveal([p.hand.top for p in still_in])
    best = max(still_in, key=lambda p: p.hand.top.rank)
    best.takings = sum(p.staked for p in players)
    say("{best} takes the pot of {best.takings}")

choices:
  opening:
    check: {text: Check}
    bet: {text: Bet a chip, do: me.staked += 1}
  reply:
    fold: {text: Fold}
    call: {text: Call, do: me.staked += 1}

score:
  chips: me.takings - me.staked
play_for: score

bots:
  bold:   # always bets, and calls with anything but the jack
    opening.bet: 1
    reply.call: 1 if me.hand.top.rank > 11 else -1

table:
  box: {hide: true}
  takings: {hide: true}

tests:
  when all check, the high card takes the antes:
    players: 3
    do: |
      for p in players:
        deal(box, p.hand, 1)
        answer("check")
      betting()
      show_down()
      assert score(players[0]) == 2 and score(players[1]) == -1
  a bluff wins when the better card folds:
    players: 2
    do: |
      for p in players:
        deal(box, p.hand, 1)
      answer("check")
      answer("bet")
      answer("fold")
      betting()
      show_down()
      assert score(players[0]) == -1 and score(players[1]) == 1
  a called bet is worth two:
    players: 2
    do: |
      for p in players:
        deal(box, p.hand, 1)
      answer("bet")
      answer("call")
      betting()
      show_down()
      assert score(players[0]) == 2 and score(players[1]) == -2
