variant: Ouch! with gloves
about: Once a game, take a card without fear of its thorns.
extends: standard.yaml

state:
  has_glove: {per: player, start: true}

choices:
  turn:
    use_glove:
      text: Use your glove to take {card}
      pick: card in centre
      when: me.has_glove
      do: |
        me.has_glove = false
        move(card, me.won)
        taken += 1

table:
  has_glove: {label: glove}

rulebook:
  Gloves: Once a game, say "glove" before you grab a card. You win it, wherever its thorns are.

translations:
  ca:
    variant: Ouch! amb guants
    about: Un cop per partida, agafa una carta sense por de les punxes.
    rulebook:
      Gloves: {title: Els guants, text: "Un cop per partida, digues «guant» abans d'agafar una carta. Te la quedes, tingui les punxes on les tingui."}
    texts: {glove: guant}

tests:
  a glove wins any card, once:
    players: 2
    do: |
      move(cards_named("red-07", "blue-07"), centre)
      answer("use_glove", centre[0])
      take_turn()
      assert len(me.won) == 1 and not legal(turn, "use_glove")
      me = me.next
      assert legal(turn, "use_glove")
