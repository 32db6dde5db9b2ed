variant: Case
extends: _game.yaml
rules:
  play: |
    shuffle(pile)
    inherited()
    create(table.top.id, me.hand)
    create(pile.top.id, table)
    create(pile.top.id, me.hand)
    # 9:5 warning hidden-leak: which card this creates depends on a hidden card
    gold = choose([1, 2], "Which?")
