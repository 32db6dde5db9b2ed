extends: _game.yaml
choices:
  turn:
    take: {also_when: card.rank < 3}
