include: cards.csv
#        ^ error wrong-file: is a table
#   help: under `cards`
cards: [{id: a}]
