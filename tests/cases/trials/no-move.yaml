variant: Case
extends: _game.yaml
choices:
  turn:
    lay:
      also_when: card.value > 2
# _game.yaml:16:3 error no-move: in game 2 with 2 players
# note: 2:10 extended here
