variant: Listed
deck: _cards.yaml
players: 2
zones: [pile, hand]
#      ^ error wrong-shape
