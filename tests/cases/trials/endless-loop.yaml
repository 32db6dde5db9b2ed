variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    while len(me.hand) > 0: pass
    #     ^ error endless-game: steps without asking
