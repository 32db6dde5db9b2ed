variant: Case
extends: _game.yaml
# flags: --strict
options:
  target: {default: 1, range: 1..7}
rules:
  play: |
    inherited()
    while roll(6) < target: pass
    #     ^ note endless-option: with 3 players and target=7
    #       note: --game 1 --set target=7
