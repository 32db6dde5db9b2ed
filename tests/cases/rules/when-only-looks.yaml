variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    ask(turn)
  bump: |
    gold += 1
    return true
choices:
  turn:
    pass:
      when: bump()
      #     ^ error side-effect: `when` may only look
      # note: it does so here
score:
  luck: roll(6)
  #     ^ error side-effect: `score` may only look
