variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    shuffle(pile)
    gold = pile.top.rank
    # 7:5 warning hidden-leak
    gold = choose([1, 2], "Which?")
