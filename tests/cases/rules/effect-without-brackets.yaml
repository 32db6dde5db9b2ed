variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    table.top.effect
    # 6:5 warning no-effect: the card's `effect` is not played
    # fix: table.top.effect()
