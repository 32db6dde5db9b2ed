variant: Case
extends: _game.yaml
options:
  size: 3
zones:
  size: {see: all}
  # 6:3 error name-clash: an option
