variant: Case
extends: _game.yaml
state: {n: 0}
rules:
  play: |
    inherited()
    while true:
      for i in range(500):
        for j in range(500):
          n = (n + i * j) % 7
      choose([1, 2], "Again")
# 11:7 error too-much-work: game 1
