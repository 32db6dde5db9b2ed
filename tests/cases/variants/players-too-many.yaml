extends: _game.yaml
players: 2..11
#        ^ error bad-value: from 1 to 10
