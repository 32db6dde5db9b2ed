extends: _game.yaml
choices:
  turn:
    collect: {also_when: true}
#   ^ error unknown-entry: no inherited action
