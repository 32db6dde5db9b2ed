variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    move(pile)
    # 6:5 error wrong-arguments: is not given `zone`
    shuffle(pile, table)
    #             ^ error wrong-arguments: too many
    move(pile, table, to=1)
    #                    ^ error wrong-arguments: no argument called `to`
