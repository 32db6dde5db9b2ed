variant: Case
extends: _game.yaml
measures:
  spare: pile[0].value
  #      ^ error out-of-range: with 3 players
