extends: _game.yaml
choices:
  turn:
    take: {when: card.suit == "red"}
