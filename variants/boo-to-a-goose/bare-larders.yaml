variant: Bare Larders
about: Boo to a Goose, night after night, for as long as the pies last.
extends: standard.yaml
house_rule: false
players: 2..4

options:
  larder: {default: 15, range: 5..30, about: Pies that each player starts with}
  nights: {default: 12, range: 1..24, about: Most nights in a game}

rules:
  play: |
    for _ in range(nights):
      gather()
      for mask in pegs:
        mask.fate = none
      night()
      if any(score(p) <= 0 for p in players):
        return
      me = me.next

score:
  pies: larder + me.gain
play_for: win

measures: remove
expect: remove

rulebook:
  Setting up: Take {larder} pies each, and lay the masks face up within reach. Whoever last ate pie opens.
  The end: >
    When every mask in the row is settled, the night is over. Put the masks back, shuffle all the beasts and
    deal again. The player on the last opener's left opens. The game ends after {nights} nights, or after one
    that leaves somebody with no pies. Whoever has most wins.
  Debts: {ruling: true, text: "If you cannot pay, you owe the rest. You may win it back before the night is over."}

tests:
  the nights go on, with the next player opening, until a larder is bare:
    players: 2
    options: {larder: 5}
    do: |
      for mask_id in ["bear-mask", "mouse-mask", "cat-mask"]:
        answer("claim", card_named(mask_id))
        answer("believe")
      play()
      assert [score(p) for p in players] == [10, 0]
  a boo goes after the next player's pies:
    players: 3
    do: |
      move(card_named("fox-mask"), lane)
      answer("scare", card_named("bear-mask"))
      answer("believe")
      assert not raid(me)
      assert [p.gain for p in players] == [0, 4 + boo, -4 - boo]
