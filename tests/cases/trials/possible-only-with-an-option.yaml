variant: Case
extends: _game.yaml
# flags: --strict
options: {passing: false}
choices:
  turn:
    pass: {when: passing}
score:
  nothing: len(pile) // 7
# 9:3 note always-zero: `nothing`
