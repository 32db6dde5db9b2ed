variant: Foghorn
about: Bring the boats home together. You see everyone's cards but your own.
deck: ../../decks/foghorn/deck.yaml
players: 2..4

options:
  goal: {default: 20, range: 1..28, about: Boats to bring into harbour}
  hand_size: {default: 3, range: 1..5, about: Boats that each player steers}
  horns: {default: 4, range: 1..10, about: Blasts of the horn in store}
  wrecks_to_lose: {default: 3, range: 1..6, about: Wrecks that lose the game}

zones:
  fog: {see: none, stack: true}
  hand: {per: player, see: others}
  harbour: {see: all}
  rocks: {see: all}
  open_sea: {see: all}

state:
  blasts: 0
  flag_told: {per: card, start: false}
  boat_told: {per: card, start: false}

rules:
  play: |
    shuffle(fog)
    deal(fog, harbour, 1)
    for p in players:
      deal(fog, p.hand, hand_size)
    blasts = horns
    while len(harbour) < goal and len(rocks) < wrecks_to_lose and len(me.hand) > 0:
      ask(turn)
      deal(fog, me.hand, hand_size - len(me.hand))
      me = me.next

  follows(card, by_flag, by_boat): >
    (by_flag and card.flag == harbour.top.flag) or (by_boat and card.boat == harbour.top.boat)

  sure(card): follows(card, card.flag_told, card.boat_told)

  helps(p, by_flag): >
    p == me.next and not any(sure(c) for c in p.hand)
    and any(follows(c, by_flag, not by_flag) for c in p.hand)

choices:
  turn:
    steer:
      text: Steer {card} for the harbour
      pick: card in me.hand
      do: move(card, harbour if follows(card, true, true) else rocks)
    turn_away:
      text: Turn {card} away, and win back a blast
      pick: card in me.hand
      do: |
        move(card, open_sea)
        blasts = min(blasts + 1, horns)
    signal:
      text: Tell {p} the {detail} of each of their boats
      pick: p in others(me), detail in ["flag", "kind"]
      when: blasts > 0
      do: |
        blasts -= 1
        for c in p.hand:
          if detail == "flag":
            reveal(c, field=flag, to=p)
            c.flag_told = true
          else:
            reveal(c, field=boat, to=p)
            c.boat_told = true

score: {boats_home: len(harbour)}
wins: len(harbour) >= goal

bots:
  pilot:   # steers only what it knows to be safe, and signals when that lets the next player do so
    turn.steer: 9 if sure(card) else -9
    turn.turn_away: -2 if card.flag_told or card.boat_told else -1
    turn.signal: 5 if helps(p, detail == "flag") else -5

rulebook:
  Setting up: >
    Turn up one boat to start the harbour, and deal {hand_size} each. Hold yours facing away from you, and
    never say what you see. Lay out {horns} coins, the blasts of the horn.
  A turn: >
    Do one of three things, then refill your hand. Steer a boat in: it joins the harbour if it shares its
    flag or its kind with the last boat there, and is wrecked if not. Or spend a blast to tell one player
    the flag of each of their boats, or the kind of each. Or turn a boat away, and win back a blast.
  The end: You all win with {goal} boats in harbour, and lose at {wrecks_to_lose} wrecks or on a turn with no boat.

tests:
  a boat follows the last one's flag or kind, or is wrecked:
    players: 2
    do: |
      move(card_named("red-tug"), harbour)
      for boat_id in ["red-ferry", "blue-ferry", "green-tug"]:
        move(card_named(boat_id), me.hand)
        answer("steer", card_named(boat_id))
        ask(turn)
      assert len(harbour) == 3 and rocks.top.id == "green-tug"
  a signal costs a blast, and tells one thing only:
    players: 2
    do: |
      blasts = 1
      tug = card_named("blue-tug")
      move(card_named("red-tug"), harbour)
      move(tug, me.next.hand)
      answer("signal", me.next, "flag")
      ask(turn)
      assert tug.flag_told and not sure(tug)
      assert not legal(turn, "signal")
  turning a boat away wins back a blast, up to the full store:
    players: 2
    do: |
      blasts = horns - 1
      deal(fog, me.hand, 2)
      for c in me.hand:
        answer("turn_away", c)
        ask(turn)
        assert blasts == horns
