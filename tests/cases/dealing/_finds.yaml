deck: Finds
cards: [{name: Ring, power: 7}, {name: Coin, power: 1}]
