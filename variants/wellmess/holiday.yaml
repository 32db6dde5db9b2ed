variant: WellMess on holiday
about: Two holidays join the deck. Each is a combined card worth +20.
extends: beginner.yaml

cards:
  add:
    - {id: hills, suits: [physical, mental], value: 20, picture: mountain, title: A week in the hills, title@es: Una semana en la sierra}
    - {id: family, suits: [emotional, love], value: 20, picture: picnic, title: A family holiday, title@es: Vacaciones en familia}

rulebook:
  Holidays: >
    Shuffle in the two holidays. Each is played like any +20, and has two suits like any combined card.

translations:
  es:
    variant: WellMess de vacaciones
    about: Se añaden dos cartas de vacaciones. Cada una es una carta combinada de +20.
    rulebook:
      Holidays:
        title: Vacaciones
        text: >
          Se agregan al mazo las dos cartas de vacaciones. Cada una se juega como cualquier +20
          y tiene dos palos, como cualquier carta combinada.

tests:
  a holiday covers a bad habit of either of its suits:
    players: 2
    do: |
      move(cards_named("love-minus-20", "mental-minus-20", "physical-minus-10", "emotional-minus-10"), me.week)
      move(card_named("hills"), me.hand)
      assert [i for i in range(4) if legal(turn, "cover", me.hand[0], me, i)] == [1, 2]
