extends: _game.yaml
options:
  hands: {range: 1..5}
#        ^ error missing-key: `default`
