extends: _game.yaml
deck: {"a/b": _main.yaml, sky: [a]}
#      ^ error bad-name
#                         ^ error wrong-shape: needs the path
pieces: {main: _coins.yaml}
#        ^ error duplicate-key: both a deck and a piece
