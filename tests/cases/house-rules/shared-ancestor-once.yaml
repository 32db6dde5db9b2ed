extends: [_small.yaml, _more-ones.yaml, _game.yaml]
tests:
  the game does not overwrite its house rules: assert centre_size == 4 and len(pile) == 8
