variant: Ouch! night bloom
about: Four more cacti look poor from the back, but hide three flowers and a flying fox.
extends: standard.yaml

cards:
  add:
    - {id: white-night, colour: white, back_flowers: 1, flowers: 3, thorns: [top, right, left], animal: fox}
    - {id: purple-night, colour: purple, back_flowers: 1, flowers: 3, thorns: [top, right, bottom], animal: fox}
    - {id: red-night, colour: red, back_flowers: 1, flowers: 3, thorns: [right, bottom, left], animal: fox}
    - {id: blue-night, colour: blue, back_flowers: 1, flowers: 3, thorns: [top, bottom, left], animal: fox}

rulebook:
  Night bloom: >
    Shuffle in the four night cacti, one of each colour. Each shows one flower on its back, and
    has three flowers, three thorny sides and a flying fox on its front.

translations:
  ca:
    variant: Ouch! florida nocturna
    about: Quatre cactus més semblen pobres pel revers, però amaguen tres flors i una guineu voladora.
    rulebook:
      Night bloom:
        title: Florida nocturna
        text: >
          Afegiu a la baralla els quatre cactus nocturns, un de cada color. Mostren una flor al
          revers, i a l'anvers tenen tres flors, tres costats amb punxes i una guineu voladora.

tests:
  a night cactus gives three flowers and another grab:
    players: 2
    options: {foxes: true}
    do: |
      move(cards_named("white-night", "white-01"), centre)
      answer("grab", centre[0], "bottom")
      answer("stay")
      take_turn()
      assert score(me) == 3
