variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if pile:
    #  ^ error type-mismatch
    # help: len(pile) > 0
      gold = true + 1
      #      ^ error type-mismatch
    while gold:
    #     ^ error type-mismatch
    # help: gold > 0
      me = 1
      #    ^ error type-mismatch: a player
