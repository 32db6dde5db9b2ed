extends: _game.yaml
zones:
  covers: {copies: 2}
  covered: {copies: 2}
  spare: {}
state: {round: 0}
rules:
  play: |
    round += len(spare) + len(covers[0]) + len(covered[0]) + 1
    ask(turn)
table:
  covers: {row: 2, as: column}
  covered: {under: covers}
  spare: {as: pile}
  round: {label: Round}
