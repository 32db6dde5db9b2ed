variant: Case
extends: _game.yaml
rules:
  play: |
    for p in players:
      deal(pile, hand, 1)
      # 6:18 error unknown-name: belongs to a player
      # fix: deal(pile, p.hand, 1)
    me.gold += 1
    # 9:8 error unknown-name: a player has no `gold`
    # help: `per: player`
    reveal(pile.top, to=everyone)
    # 12:25 error unknown-name
    # help: write `players`
