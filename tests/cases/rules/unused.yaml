variant: Case
extends: _game.yaml
options:
  spare: 3
  # 4:3 warning never-used: option
zones:
  bin: {see: all}
  # 7:3 warning never-used: zone
rules:
  helper(x): x.rank
  # 10:3 warning never-used: rule
  play: |
    inherited()
    glod = 1
    # 14:5 warning never-used
    # help: `gold`
