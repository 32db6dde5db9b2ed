variant: Orchard
about: Pick the best fruit. The charm in your hand is only for luck.
deck: deck.yaml
players: 2..3
options:
  rest_points: {default: 1, range: 0..9}
zones:
  tree: {see: all}
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  basket: {per: player, see: all}
state:
  rests: {per: player, start: 0}
rules:
  play: |
    move([c for c in tree if c.value == 0], pile)
    shuffle(pile)
    for p in players:
      deal(pile, p.hand)
    for _ in range(2):
      for p in players:
        ask(turn, by=p)
    ask(farewell, by=players[0])
choices:
  turn:
    take: {text: "Take {card}", pick: card in tree, do: "move(card, me.basket)"}
    rest: {text: Rest, do: me.rests += 1}
  farewell:
    wave: {text: Wave}
    bow: {text: Bow}
score:
  fruit: sum(c.value for c in me.basket)
  calm: me.rests * rest_points
measures:
  fruit_left: len(tree)
  bare_tree: len(tree) == 0
