variant: My Game
about: Gather ingredients at the market, and brew the strongest potion.
deck: deck.yaml
players: 2..4

# Numbers to experiment with: deckwright sim . --set market_size=5
options:
  rounds: {default: 6, range: 3..7, about: Turns for each player}
  market_size: {default: 3, range: 1..6, about: Cards in the market}
  set_bonus: {default: 3, range: 0..10, about: Points for each set of three kinds}

# Where cards can lie. They all start in the first zone.
zones:
  pile: {see: none, stack: true}
  market: {see: all}
  basket: {per: player, see: all}

# How a browser shows them, if you care to say: deckwright play . --web
table:
  pile: {label: draw pile}
  basket: {as: row}

# The game is the rule `play`.
rules:
  play: |
    shuffle(pile)
    for _ in range(rounds):
      for p in players:
        deal(pile, market, market_size - len(market))
        ask(turn, by=p)

choices:
  turn:
    buy:
      text: Take {card} from the market
      pick: card in market
      do: move(card, me.basket)
    forage:
      text: Take the top card of the pile
      when: len(pile) > 0
      do: deal(pile, me.basket, 1)

score:
  ingredients: sum(c.points for c in me.basket)
  sets: set_bonus * min(count(c for c in me.basket if c.kind == k) for k in values(kind))

# A player to test with, who takes the move of highest value: deckwright sim . --bots shopper
bots:
  shopper: {turn.buy: 2 * card.points, turn.forage: 3}

# `deckwright check` runs these scenarios, and holds the game to these limits.
tests:
  one of each kind makes a set:
    players: 2
    do: |
      for k in values(kind):
        move([c for c in pile if c.kind == k][0], me.basket)
      assert score(me) == sum(c.points for c in me.basket) + set_bonus

expect:
  no seat is much better than another:
    bots: shopper
    games: 5000
    seat_gap: 0%..20%

# The rules in words, for `deckwright rulebook`. Holes are filled from the options.
rulebook:
  Setting up: Shuffle the cards into a face-down pile. Whoever last cooked a meal starts.
  Your turn: |
    Fill the market up to {market_size} face-up cards from the pile. Then do one of these:

    - **Buy.** Take a card from the market.
    - **Forage.** Take the top card of the pile, whatever it is.

    Lay the card face up in front of you, in your basket. Play goes clockwise.
  The end: |
    The game ends when everyone has had {rounds} turns. Add up the points in your basket, and
    {set_bonus} more for each set of a herb, a crystal and a toadstool.
