variant: Case
extends: _game.yaml
state: {secret: 0}
rules:
  play: |
    inherited()
    secret = me.hand[0].value
    guess = choose([1, 2], "Guess", by=me.next)
    if guess == secret: move(me.hand, me.next.played)
# 7:5 warning hidden-leak: in a variable across a move
