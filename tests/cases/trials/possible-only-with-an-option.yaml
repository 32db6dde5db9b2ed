variant: Case
extends: _game.yaml
options: {passing: false}
choices:
  turn:
    pass: {when: passing}
score:
  nothing: len(pile) // 7
# 8:3 note always-zero: `nothing`
