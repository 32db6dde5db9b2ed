deck: Potions
cards: card.csv
#      ^ error unreadable-file: no such file
#   help: did you mean `cards.csv`?
