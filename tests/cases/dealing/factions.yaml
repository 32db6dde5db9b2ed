variant: Case
extends: _game.yaml
faction_rules:
  few: len(cards) <= 4
  one drake: count(c for c in cards if c.id == "drake") <= 1
tests:
  each deck begins in its zone, and a catalogue nowhere: |
    assert [c.id for c in sky] == ["rain", "rain", "sun"]
    assert [c.id for c in pile] == ["ring", "coin"]
    assert sky.top.deck == "weather" and sky.top.power == none and sky.top.home == none
  the first seating, in the order of the lists: |
    assert [p.faction for p in players] == ["rush", "tide"]
    assert [c.id for c in me.library] == ["pup", "pup", "drake"]
    assert [c.id for c in me.next.library] == ["crab", "crab", "crab", "pup"]
  a card knows who brought it: |
    move(me.next.library, me.library)
    shuffle(me.library)
    assert sorted(c.home.seat for c in me.library if c.id == "pup") == [0, 0, 1]
  a test seats whom it likes:
    factions: [lone, lone]
    do: |
      assert me.next.faction == "lone" and me.next.hand.top.id == "drake"
      assert me.hand.top != me.next.hand.top and len(me.library) == 0
  gather puts each card back where it began: |
    play()
    create("foam", sky)
    destroy(card_named("sun"))
    gather()
    assert (len(pile), len(sky), len(me.library), len(me.next.library)) == (2, 3, 3, 4)
    assert me.library.top.id == "drake" and len(me.hand) == 0
  a created card of a list has no home: assert create("pup", me.hand).home == none
  cards are named among those that were brought: |
    assert [c.home.seat for c in cards_named("pup", "pup", "pup")] == [0, 0, 1]
