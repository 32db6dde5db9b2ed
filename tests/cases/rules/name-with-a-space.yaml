variant: Case
extends: _game.yaml
score:
  points: my gold
  #          ^ error rule-syntax: found `gold`
  # help: a name has no spaces
