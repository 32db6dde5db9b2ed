variant: President
about: Climb over the last play to shed your cards first. The loser pays the winner a card.
deck: ../../decks/french/deck.yaml
players: 4..7

options:
  hands: {default: 5, range: 1..10, about: Hands in a game}

zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  to_beat: {see: all}
  discards: {see: all, stack: true}

state:
  last_player: none                    # who played the cards to beat
  place: {per: player, start: none}    # 1 for the president; the scum, last, has none
  points: {per: player, start: 0}

rules:
  play: |
    for n in range(hands):
      gather(pile)
      shuffle(pile)
      me = first((p for p in players if p.place == 1), default=me)
      for i in range(len(pile)):
        deal(pile, players[(me.seat + i) % len(players)].hand, 1)
      if n > 0:
        pay_tribute()
      for p in players:
        p.place = none
      while count(p for p in players if len(p.hand) > 0) > 1:
        take_turn()

  pay_tribute: |
    scum = first(p for p in players if p.place == none)
    move(max(scum.hand, key=lambda c: height(c.rank)), me.hand)
    ask(giving(scum))

  take_turn: |
    if me == last_player:   # everyone else has passed
      move(to_beat, discards)
    if len(me.hand) > 0:
      ask(turn)
    me = me.next

  go_out: |
    me.place = count(p for p in players if len(p.hand) == 0)
    me.points += max(0, 3 - me.place)
    say("{me} goes out in place {me.place}")

  height(rank): 15 if rank == 2 else rank   # twos are highest
  held(rank): "[c for c in me.hand if c.rank == rank]"

choices:
  giving(scum):
    give: {text: "Give {card} to {scum}", pick: card in me.hand, do: "move(card, scum.hand)"}
  turn:
    climb:
      text: Play {held(rank)[:n]}
      pick: rank in sorted(distinct(c.rank for c in me.hand)), n in range(1, len(held(rank)) + 1)
      when: len(to_beat) == 0 or n == len(to_beat) and height(rank) > height(to_beat.top.rank)
      do: |
        move(to_beat, discards)
        move(held(rank)[:n], to_beat)
        last_player = me
        if len(me.hand) == 0:
          go_out()
    pass: {text: Pass, when: len(to_beat) > 0}

score:
  places: me.points   # two for each hand as president, one as vice-president

bots:
  climber:   # plays its lowest cards, and avoids breaking up a set
    giving.give: -height(card.rank) - 5 * len(held(card.rank))
    turn.climb: 30 - height(rank) - (10 if n < len(held(rank)) else 0)

table:
  pile: {hide: true}
  last_player: {label: played by}
  points: {hide: true}

tests:
  a pair is beaten only by a higher pair, and twos are highest:
    players: 4
    do: |
      move(cards_named("clubs-9", "hearts-9"), to_beat)
      move(cards_named("spades-9", "diamonds-9", "clubs-14", "clubs-2", "hearts-2"), me.hand)
      assert legal(turn, "climb", 2, 2) and legal(turn, "pass")
      assert not legal(turn, "climb", 9, 2) and not legal(turn, "climb", 14, 1)
  when all the others pass, the last to play must lead:
    players: 4
    do: |
      for p in players:
        deal(pile, p.hand, 2)
      answer("climb", 14, 1)
      for _ in range(3):
        answer("pass")
      answer("climb", 13, 1)
      for _ in range(5):
        take_turn()
      assert players[0].place == 1 and score(players[0]) == 2
  the scum's best card goes to the president, who gives any card back:
    players: 4
    do: |
      for p in players[:3]:
        p.place = p.seat + 1
      move(cards_named("clubs-2", "clubs-14"), players[3].hand)
      move(card_named("clubs-3"), me.hand)
      answer("give", me.hand[0])
      pay_tribute()
      assert me.hand.top.id == "clubs-2" and players[3].hand.top.id == "clubs-3"
