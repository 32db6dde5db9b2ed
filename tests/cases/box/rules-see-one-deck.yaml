extends: _game.yaml
tests:
  a card tells its deck: |
    assert card_named("baron").deck == "heroes"
    assert card_named("deluge").deck == "main"
    assert values(deck) == ["heroes", "main"]
  a field that its deck lacks is none: |
    assert card_named("baron").cost == none
    assert card_named("deluge").life == none
    assert card_named("deluge").cost == 5
  pieces are not in play: assert len(pile) == 6
  the tables of every deck are there: assert ink["a"] == "red"
