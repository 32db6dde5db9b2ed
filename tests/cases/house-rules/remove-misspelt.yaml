extends: _game.yaml
score:
  rnaks: remove
# ^ error unknown-entry: cannot be removed
#   help: did you mean `ranks`?
