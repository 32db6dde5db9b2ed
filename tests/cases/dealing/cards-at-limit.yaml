variant: Case
extends: _game.yaml
cards: {change: {where: id == "coin", set: {count: 860}}}
rules:
  play: |
    inherited()
    create("foam", sky)
