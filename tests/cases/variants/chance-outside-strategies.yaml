extends: _game.yaml
rules:
  play: |
    if chance(50):
    #  ^ error side-effect: only for strategies
    #  help: roll(100)
      ask(turn)
  bluffs: chance(30)
#         ^ error side-effect
#         note: it is also reached from here
  dares: chance(10)
choices:
  turn:
    take: {when: bluffs()}
bots:
  sly: {turn.take: bluffs() or dares()}
