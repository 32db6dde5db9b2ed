extends: _game.yaml
options:
  center_size: 4
# ^ warning near-miss: `centre_size`
#   fix: centre_size: 4
#   note: _game.yaml:5:3 stated
# ^ warning never-used
