variant: Klondike
about: The classic patience. Build down in alternating colours to bring each suit home from ace to king.
deck: ../../decks/french/deck.yaml
players: 1

options:
  turn_size: {default: 1, range: 1..3, about: Cards turned from the stock at a time}
  passes: {default: 3, range: 1..9, about: Times through the stock}

zones:
  stock: {see: none, stack: true}
  waste: {see: all, stack: true}
  buried: {copies: 7, see: none, stack: true}   # the face-down cards under each column
  columns: {copies: 7, see: all}
  home: {copies: suit, see: all, stack: true}

state:
  pass_number: 1

rules:
  play: |
    shuffle(stock)
    for i in range(7):
      deal(stock, buried[i], i + 1)
    uncover()
    for _ in range(500):   # cards can go to and fro for ever, and a bot will not admit defeat
      if score(me) == 52 or ask(turn) == "give_up":
        return
      uncover()

  uncover: |
    for i in range(7):
      if len(columns[i]) == 0:
        deal(buried[i], columns[i], 1)

  order(card): 1 if card.rank == 14 else card.rank
  is_red(card): card.suit in ["hearts", "diamonds"]
  tops(zones): "[z.top for z in zones if len(z) > 0]"

  fits(card, column): |
    if len(column) == 0:
      return card.rank == 13
    return order(card) == order(column.top) - 1 and is_red(card) != is_red(column.top)

choices:
  turn:
    send_home:
      text: Send {card} home
      pick: card in tops([waste]) + tops(columns)
      when: order(card) == len(home[card.suit]) + 1
      do: move(card, home[card.suit])
    build:   # a card takes along those that lie on it
      text: Move {card} to {column}
      pick: card in tops([waste]) + tops(home) + [c for z in columns for c in z], column in columns
      when: fits(card, column)
      do: move(card.zone[card.index:], column)
    turn_stock:
      text: Turn over the stock
      when: len(stock) > 0
      do: deal(stock, waste, turn_size)
    next_pass:
      text: Start pass {pass_number + 1} of {passes}
      when: len(stock) == 0 and pass_number < passes
      do: |
        deal(waste, stock, len(waste))
        pass_number += 1
    give_up:
      text: Give up
      when: len(stock) == 0 and pass_number == passes

score:
  cards_home: sum(len(z) for z in home)
wins: score(me) == 52

bots:
  patient:   # makes only moves that gain something, so it never goes round in circles
    turn.send_home: 20
    turn.build: |
      for k in range(7):
        if card == first(columns[k]) and (len(buried[k]) > 0 or card.rank != 13):
          return 30 + len(buried[k])
      return 10 if card.zone == waste else -1

table:
  buried: {under: columns}
  columns: {label: column, row: 2, as: column}
  pass_number: {label: pass}

tests:
  columns build down in alternating colours:
    players: 1
    do: |
      move(card_named("spades-9"), columns[0])
      assert fits(card_named("hearts-8"), columns[0])
      assert not fits(card_named("clubs-8"), columns[0]) and not fits(card_named("hearts-7"), columns[0])
  only a king fills a space:
    players: 1
    do: |
      assert fits(card_named("hearts-13"), columns[0]) and not fits(card_named("hearts-12"), columns[0])
  a run moves together and uncovers the card beneath:
    players: 1
    do: |
      move(card_named("spades-9"), columns[0])
      move(cards_named("hearts-8", "clubs-7"), columns[1])
      deal(stock, buried[1], 2)
      answer("build", card_named("hearts-8"), columns[0])
      ask(turn)
      uncover()
      assert len(columns[0]) == 3 and len(columns[1]) == 1 and len(buried[1]) == 1
  suits go home from the ace up, and may come back:
    players: 1
    do: |
      move(cards_named("hearts-2", "hearts-14"), waste)
      move(card_named("clubs-2"), columns[0])
      assert not legal(turn, "send_home", columns[0].top)
      answer("send_home", waste.top)
      ask(turn)
      assert legal(turn, "send_home", waste.top) and score(me) == 1
      assert legal(turn, "build", card_named("hearts-14"), columns[0])
  the stock comes round in the same order, until the passes run out:
    players: 1
    options: {passes: 2}
    do: |
      top = stock.top
      deal(stock, waste, 52)
      answer("next_pass")
      ask(turn)
      assert stock.top == top
      deal(stock, waste, 52)
      assert legal(turn, "give_up") and not legal(turn, "next_pass")
