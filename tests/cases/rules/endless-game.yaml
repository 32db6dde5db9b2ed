variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    while true:
      gold = choose([1, 2], "Which?")
      #      ^ error too-many-moves
