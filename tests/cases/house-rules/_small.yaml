extends: _game.yaml
options:
  centre_size: 4
