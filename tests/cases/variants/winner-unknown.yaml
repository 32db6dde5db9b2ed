extends: _game.yaml
winner: lowset
#       ^ error bad-value
#   help: did you mean `lowest`?
