extends: _game.yaml
expect:
  fair:
    seat_gap: 20%..0%
#             ^ error bad-value: backwards
    ties: 0..20
#         ^ error bad-value: past 100%
    moves: few
#          ^ error bad-value: not a range
    measures: {lfet: 1..3}
#              ^ error unknown-entry
#   help: did you mean `left`?
