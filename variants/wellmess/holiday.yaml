variant: WellMess on holiday
about: Two holidays join the deck. Each is a +20 of every suit.
extends: beginner.yaml

cards:
  add:
    - {id: holiday, title: Take a holiday, suits: [physical, emotional, mental, love], value: 20, count: 2}

rulebook:
  Holidays: >
    Shuffle in the two holidays. Each is a combined +20 of all four suits: it covers any 10 or 20,
    and any 20 covers it.

translations:
  es:
    variant: WellMess de vacaciones
    about: Se añaden dos cartas de vacaciones. Cada una es un +20 de todos los palos.
    rulebook:
      Holidays:
        title: Vacaciones
        text: >
          Añadid a la baraja las dos cartas de vacaciones. Cada una es un +20 combinado de los cuatro
          palos: cubre cualquier 10 o 20, y cualquier 20 la cubre.

tests:
  a holiday covers a bad habit of any suit:
    players: 2
    do: |
      move(cards_named("love-minus-20", "mental-minus-20", "physical-minus-10", "emotional-minus-10"), me.week)
      move(card_named("holiday"), me.hand)
      assert all(legal(turn, "cover", me.hand[0], me, i) for i in range(4))
