variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = me.next.hand.top.rank
    #      ^ error none-used: `me.next.hand.top` is none
