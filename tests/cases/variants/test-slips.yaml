extends: _game.yaml
tests:
  too many:
    players: 5
#            ^ error bad-value: not played by 5
    options: {bonsu: 2}
#             ^ error unknown-entry
#   help: did you mean `bonus`?
    do: assert len(pile) == 4
  too much:
    options: {bonus: 6}
#                    ^ error bad-value: 0..5
#   note: _game.yaml:5:3 declared
    do: assert len(pile) == 4
