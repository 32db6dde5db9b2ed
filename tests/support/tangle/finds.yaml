deck: Finds
cards: [{name: Ring, power: 3, count: 2}, {name: Coin, power: 1, count: 2}, {name: Egg cup, power: 0}]
