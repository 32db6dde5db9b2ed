variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    while true:
      choose([1, 2], "Again")
# 7:7 error endless-game: in game 1 with 2 players: the game has not ended after 10000 moves
