variant: Potions with everything
extends: [bartering.yaml, rich-sets.yaml]
options: {rounds: 5}
choices:
  turn:
    forage: {also_when: len(me.basket) < 4}
