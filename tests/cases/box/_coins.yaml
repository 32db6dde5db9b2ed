cards: [{name: Coin}]
