extends: _game.yaml
play_for: scroe
#         ^ error bad-value
#   help: did you mean `score`?
