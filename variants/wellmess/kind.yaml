variant: Kind WellMess
about: Nobody may cover a card in another player's week.
extends: beginner.yaml

choices:
  turn:
    cover: {also_when: owner == me}

rulebook:
  Kindness: You may cover cards only in your own week. You may still add to the ends of any week.

translations:
  es:
    variant: WellMess amable
    about: Nadie puede cubrir una carta de la semana de otra persona.
    rulebook:
      Kindness: {title: Amabilidad, text: Solo puedes cubrir cartas de tu semana. Puedes seguir añadiendo cartas a los extremos de cualquiera.}

tests:
  only your own cards can be covered:
    players: 2
    do: |
      move(card_named("love-plus-10"), me.week)
      move(card_named("love-plus-20"), me.next.week)
      move(card_named("love-minus-20"), me.hand)
      assert legal(turn, "cover", me.hand[0], me, 0)
      assert not legal(turn, "cover", me.hand[0], me.next, 0)
