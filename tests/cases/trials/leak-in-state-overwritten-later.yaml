variant: Case
extends: _game.yaml
state: {secret: 0}
choices:
  turn:
    lay:
      after: secret = me.hand[0].value
      #      ^ warning hidden-leak: in a variable across a move
measures:
  kept: secret
