# flags: --strict
extends: _laid_out.yaml
zones:
  spare: remove
  covers: {copies: remove}
  piles: {}
  pile: {see: all}
state: {spare: 0, round: remove}
rules:
  play: |
    spare += len(covers) + len(covered[0]) + len(piles) + 1
    for p in players:
      ask(turn, by=p)
