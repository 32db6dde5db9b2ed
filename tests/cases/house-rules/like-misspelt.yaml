extends: _game.yaml
choices:
  turn:
    grab: {like: tkae}
#                ^ error unknown-entry
#   help: did you mean `take`?
