deck: Orchard
cards:
  - {name: Plum, value: 1}
  - {name: Pear, value: 2}
  - {name: Fig, value: 3}
  - {name: Apple, value: 4}
  - {name: Sun, value: 0}
  - {name: Moon, value: 0}
  - {name: Star, value: 0}
