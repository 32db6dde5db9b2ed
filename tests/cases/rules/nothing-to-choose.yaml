variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    move(choose(me.next.hand, "Which?"), table)
    #    ^ error no-move: nothing to choose from
