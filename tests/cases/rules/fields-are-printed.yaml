variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    table.top.rank = 2
    # 6:5 error read-only
    # help: per: card
