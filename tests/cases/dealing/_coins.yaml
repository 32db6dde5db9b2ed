deck: Coins
cards: [{name: Penny}]
