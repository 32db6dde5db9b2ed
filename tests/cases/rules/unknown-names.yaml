variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    deal(pyle, hand, 1)
    #    ^ error unknown-name
    # help: `pile`
    #          ^ error unknown-name: `hand` belongs to a player, so say whose
    # help: `me.hand`
    gold = table.top.rnak
    #                ^ error unknown-name
    # help: `rank`
    shufle(pile)
    # 14:5 error unknown-name
    # help: `shuffle`
    assert table.top.colour == red
    #                          ^ error unknown-name: `red` is a field's value, and needs quotes
    # help: `"red"`
    assert True
    #      ^ error unknown-name: small letters
    # help: `true`
