variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    deal(pyle, hand, 1)
    #    ^ error unknown-name
    # help: `pile`
    #          ^ error unknown-name
    # help: `me.hand`
    gold = table.top.rnak
    #                ^ error unknown-name
    # help: `rank`
    shufle(pile)
    # 14:5 error unknown-name
    # help: `shuffle`
    assert table.top.colour == red
    #                          ^ error unknown-name
    # help: `"red"`
    assert True
    #      ^ error unknown-name
    # help: `true`
