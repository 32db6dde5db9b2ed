variant: Case
extends: _game.yaml
options:
  share: {default: 2, range: 0..4}
score:
  pips: inherited() // share
  #     ^ error bad-arithmetic: share=0
  #       note: 4:3 allows this value
