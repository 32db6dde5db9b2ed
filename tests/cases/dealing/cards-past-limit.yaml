variant: Case
extends: _game.yaml
cards: {change: {where: id == "coin", set: {count: 861}}}
rules:
  play: |
    inherited()
    create("foam", sky)
# 1:10 error rules-too-large: 1001 cards may be in play
