variant: Blackjack
about: Get closer to 21 than the house without going over. One deck, shuffled every round.
deck: ../../decks/french/deck.yaml
players: 1..5

options:
  rounds: {default: 10, range: 1..50, about: Rounds in a game}
  stake: {default: 10, one_of: [2, 10, 100], about: Chips bet on every hand}

zones:
  shoe: {see: none, stack: true}
  hole: {see: none}
  house: {see: all}
  hands: {per: player, copies: 2, see: all}   # the second is for a split

state:
  chips: {per: player, start: 0}
  insured: {per: player, start: false}
  doubled: {per: card, start: false}   # marks the one card drawn to a doubled hand

rules:
  play: |
    for _ in range(rounds):
      gather(shoe)
      shuffle(shoe)
      for p in players:
        deal(shoe, p.hands[0], 2)
      deal(shoe, house, 1)
      deal(shoe, hole, 1)
      play_round()

  play_round: |
    if house.top.rank == 14:
      ask(insurance, by=players)
    if not is_blackjack(house + hole):   # the house peeks, and its blackjack ends the round
      for p in players:
        for hand in p.hands:
          while may_act(p, hand) and ask(turn(hand), by=p) in ["hit", "split"]:
            pass
    move(hole, house)
    while house_draws():
      deal(shoe, house, 1)
    say("The house has {total(house)}")
    for p in players:
      p.chips += sum(payout(p, hand) for hand in p.hands if len(hand) > 0)
      if p.insured:
        p.chips += stake if is_blackjack(house) else -stake // 2
        p.insured = false

  value(card): 1 if card.rank == 14 else min(card.rank, 10)
  is_soft(cards): any(c.rank == 14 for c in cards) and sum(value(c) for c in cards) <= 11
  total(cards): sum(value(c) for c in cards) + (10 if is_soft(cards) else 0)
  is_blackjack(cards): total(cards) == 21 and len(cards) == 2
  has_split(p): len(p.hands[1]) > 0
  house_draws: total(house) < 17

  # Split aces get one card each.
  may_act(p, hand): 0 < total(hand) < 21 and not (has_split(p) and hand[0].rank == 14)

  payout(p, hand): |
    natural = is_blackjack(hand) and not has_split(p)
    if is_blackjack(house):
      return 0 if natural else -stake
    if natural:
      return stake * 3 // 2
    bet = 2 * stake if hand.top.doubled else stake
    if total(hand) > 21 or total(hand) < total(house) <= 21:
      return -bet
    return 0 if total(hand) == total(house) else bet

choices:
  insurance:
    insure: {text: "Bet {stake // 2} that the house has blackjack", do: me.insured = true}
    decline: {text: No insurance}
  turn(hand):
    hit: {text: "Hit on {total(hand)}", do: "deal(shoe, hand, 1)"}
    stand: {text: "Stand on {total(hand)}"}
    double:
      text: Double the bet and take one card
      when: len(hand) == 2
      do: |
        deal(shoe, hand, 1)
        hand.top.doubled = true
    split:
      text: Split the pair
      when: len(hand) == 2 and value(hand[0]) == value(hand[1]) and not has_split(me)
      do: |
        deal(hand, me.hands[1], 1)
        for half in me.hands:
          deal(shoe, half, 1)

score:
  chips: me.chips
wins: me.chips > 0   # each player against the house
play_for: score

bots:
  basic:   # the heart of basic strategy
    insurance.decline: 1
    turn.hit: |
      weak = 2 <= house.top.rank <= 6
      return 1 if total(hand) < (18 if is_soft(hand) else 12 if weak else 17) else -1
    turn.double: 2 if total(hand) in [10, 11] and house.top.rank < total(hand) else -1
    turn.split: 3 if hand[0].rank in [8, 14] else -1

table:
  hole: {label: hole card}
  hands: {label: hand, as: row}
  chips: {hide: true}

tests:
  an ace counts eleven until that would bust:
    players: 1
    do: |
      assert total(cards_named("clubs-14", "clubs-6")) == 17
      assert total(cards_named("clubs-14", "clubs-6", "clubs-13")) == 17
      assert total(cards_named("clubs-14", "hearts-14")) == 12
  blackjack pays three to two:
    players: 1
    do: |
      move(cards_named("clubs-14", "clubs-13"), me.hands[0])
      move(card_named("hearts-10"), house)
      move(card_named("hearts-9"), hole)
      play_round()
      assert 2 * me.chips == 3 * stake
  a bust loses even when the house busts too:
    players: 1
    do: |
      move(cards_named("clubs-10", "clubs-9", "clubs-5"), me.hands[0])
      move(cards_named("hearts-10", "hearts-6", "hearts-9"), house)
      assert payout(me, me.hands[0]) == -stake
  a double takes one card for twice the stake:
    players: 1
    do: |
      move(cards_named("clubs-5", "clubs-6"), me.hands[0])
      move(card_named("hearts-10"), house)
      move(card_named("hearts-7"), hole)
      move(card_named("clubs-7"), shoe)
      answer("double")
      play_round()
      assert me.chips == 2 * stake
  split aces get one card each, and make no blackjack:
    players: 1
    do: |
      move(cards_named("clubs-14", "hearts-14"), me.hands[0])
      move(card_named("hearts-10"), house)
      move(card_named("hearts-7"), hole)
      move(cards_named("clubs-8", "clubs-13"), shoe)
      answer("split")
      play_round()
      assert me.chips == 2 * stake
  insurance makes up for the house's blackjack:
    players: 2
    do: |
      move(cards_named("clubs-5", "clubs-6"), me.hands[0])
      move(cards_named("hearts-5", "hearts-6"), me.next.hands[0])
      move(card_named("hearts-14"), house)
      move(card_named("hearts-13"), hole)
      answer("insure")
      answer("decline")
      play_round()
      assert me.chips == 0 and me.next.chips == -stake
  the house on a soft 17:
    players: 1
    do: |
      move(cards_named("hearts-14", "hearts-6"), house)
      assert not house_draws()
