variant: Case
extends: _game.yaml
bots:
  careful:
    turn.lay: card.value - me.played[0].value
    #                      ^ error out-of-range
