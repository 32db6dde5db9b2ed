shape: circle
#      ^ error bad-value: not a card's shape
size: 25mm
cards: [{id: a}]
