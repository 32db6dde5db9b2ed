cards:
  - {name: Cinder Pup, cost: 1, size: big}
  - {name: Twin, cost: 2}
  - {name: Twin, cost: 3}
  - {name: 2 Cinder Pup, id: pair, cost: 2}
  - {name: Deluge, cost: 5}
