variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    assert table.top.colour != "rde"
    #                          ^ error impossible-value
    # help: "red"
    assert table.top.rank in [4, 5]
    #                            ^ error impossible-value: never 5
    assert "mon" in table.top.tags
    #      ^ error impossible-value
    move(card_named("red-7"), table)
    #               ^ error impossible-value
    # help: "red-1"
