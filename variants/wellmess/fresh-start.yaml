variant: WellMess, fresh start
about: Instead of playing, swap your whole hand for new cards.
extends: beginner.yaml

choices:
  turn:
    start_afresh:
      text: Discard your hand and draw as many cards
      when: len(me.hand) > 0
      do: |
        held = len(me.hand)
        move(me.hand, discards)
        for _ in range(held):
          draw()

rulebook:
  A fresh start: As the one thing that you do on your turn, you may discard your whole hand and draw as many cards.

translations:
  es:
    variant: WellMess, borrón y cuenta nueva
    about: En vez de jugar, cambia toda tu mano por cartas nuevas.
    rulebook:
      A fresh start: {title: Borrón y cuenta nueva, text: "Como acción de tu turno, puedes descartar toda tu mano y robar otras tantas cartas."}

tests:
  the whole hand is replaced:
    players: 2
    do: |
      deal(pile, me.hand, 3)
      answer("start_afresh")
      ask(turn)
      assert len(me.hand) == 3 and len(discards) == 3
