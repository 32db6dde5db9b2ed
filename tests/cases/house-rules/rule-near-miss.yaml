extends: _game.yaml
rules:
  wroth(card): 1
# ^ warning near-miss
#   fix: worth(card): 1
# ^ warning never-used
