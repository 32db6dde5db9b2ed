variant: Case
extends: _game.yaml
tests:
  a card of count 0: |
    wisp = create("wisp", table)
    assert wisp.zone == table and table.top == wisp and wisp.power == 1
    assert create("wisp", table) != wisp and len(table) == 2
  a further copy of a card in play: |
    mole = create("mole", me.hand)
    assert mole.owner == me and mole.home == none and mole.deck == card_named("toad").deck
    assert count(c for c in pile if c.id == "mole") == 2
  by a field, with effects of its own: |
    card_named("toad").on_death()
    table.top.on_death()
    assert table.top.id == "tadpole" and total == 100
  by any id: assert create(pile.top.id, table).id == pile.top.id
  a destroyed card lies nowhere, and can still be read: |
    toad = card_named("toad")
    destroy(toad)
    destroy(toad)
    assert toad.zone == none and toad.owner == none and toad.power == 2 and len(pile) == 7
  a whole zone is destroyed: |
    destroy(pile)
    assert len(pile) == 0
  a new card is not mistaken for one that is gone: |
    old = create("wisp", table)
    old.age = 5
    destroy(old)
    for i in range(300):
      new = create("tadpole", table)
      assert new != old and new.age == 0
      new.age = 1
      destroy(new)
    assert old.id == "wisp"
  gather puts back what began, and no more: |
    create("wisp", pile)
    destroy(card_named("toad"))
    move(pile, me.hand)
    gather()
    assert [c.id for c in pile][:3] == ["mole", "mole", "toad"] and len(pile) == 8
    assert len(me.hand) == 0
  gathering into a zone takes the cards that are in the game: |
    create("wisp", me.hand)
    destroy(cards_named("toad", "mole"))
    gather(table)
    assert len(table) == 7 and table.top.id == "wisp"
