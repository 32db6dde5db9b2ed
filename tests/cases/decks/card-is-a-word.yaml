deck: Potions
cards: [Fizz]
#       ^ error wrong-shape: neither a card nor a table
