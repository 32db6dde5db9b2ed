variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = table[gold - 1].rank
    #      ^ error out-of-range: index -1 is outside
