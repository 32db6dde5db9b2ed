extends: _game.yaml
rules:
  play: |
    ask(turn)
    card = choose(pile, "Take another")
    move(card, me.won)
bots:
  keen:
    "choose: Take another": card.rank
#                           ^ error unknown-name: `card`
