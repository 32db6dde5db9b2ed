extends: _game.yaml
options:
  mode: {default: esay, one_of: [easy, hard]}
#                 ^ error bad-value: did you mean `easy`?
