variant: Case
extends: _game.yaml
score:
  last: me.played[0].value
  #     ^ error out-of-range
