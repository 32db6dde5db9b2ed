variant: Case
extends: _game.yaml
state:
  tally: {start: 0, reset: on_move}
  #                        ^ error bad-value: a variable that each card has
  marks: {per: card, reset: on_play}
  #                         ^ error bad-value
  table: [[1]]
  #       ^ error wrong-shape
