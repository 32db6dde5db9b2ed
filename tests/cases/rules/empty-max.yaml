variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = max(c.rank for c in me.next.hand)
    #      ^ error out-of-range: nothing to choose from
