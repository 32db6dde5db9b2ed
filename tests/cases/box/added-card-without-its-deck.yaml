extends: _game.yaml
cards:
  add:
    - {name: Lost}
#     ^ error missing-key: must name one
    - {name: Astray, deck: hero}
#                          ^ error unknown-entry: no deck `hero`
#   help: `heroes`
