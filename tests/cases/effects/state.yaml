variant: Case
extends: _game.yaml
state:
  spells: []
  lives: {per: player, start: [3, 2]}
  riders: {per: card, start: [], reset: on_move}
tests:
  a card's state is reset when it changes zone, and only then: |
    mole = card_named("mole")
    mole.damage, mole.age = 2, 7
    move(mole, pile)
    assert mole.damage == 2
    move(mole, table)
    assert mole.damage == 0 and mole.age == 7
  also when it is dealt, swapped or moved with its zone: |
    card = pile.top
    card.damage = 1
    deal(pile, table)
    assert card.damage == 0
    card.damage = 1
    swap(table, me.hand)
    assert card.damage == 0
    card.damage = 1
    move(me.hand, table)
    assert card.damage == 0
    card.damage = 1
    gather()
    assert card.damage == 0
  a list of cards follows a shuffle: |
    spells += [card_named("toad"), card_named("sponge")]
    shuffle(pile)
    assert [c.id for c in spells] == ["toad", "sponge"]
    spells = spells[:-1]
    assert spells[-1].id == "toad"
  a zone is stored as its cards are now: |
    spells = pile
    move(pile, table)
    assert len(spells) == 8
  each player has a list of their own: |
    me.lives[0] -= 1
    me.next.lives += [1]
    assert me.lives == [2, 2] and me.next.lives == [3, 2, 1]
  so has each card: |
    mole = card_named("mole")
    mole.riders += [card_named("toad")]
    assert mole.riders[0].power == 2 and len(pile.top.riders) == 0
    move(mole, table)
    assert len(mole.riders) == 0
  a loop walks the list as it was: |
    order = [1, 2]
    for n in order:
      order += [n]
      order[0] = 9
    assert order == [9, 2, 1, 2]
