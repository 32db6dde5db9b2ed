variant: Case
extends: _game.yaml
choices:
  turn:
    lay:
      text: Lay {card} on {me.played[0]}
      #                    ^ error out-of-range
