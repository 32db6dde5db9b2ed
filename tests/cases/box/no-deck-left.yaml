extends: _game.yaml
deck: {heroes: remove, main: remove}
#< error missing-key: without a deck
