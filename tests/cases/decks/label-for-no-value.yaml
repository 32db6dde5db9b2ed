deck: Ranks
fields:
  rank: {range: 2..14, labels: {12: queen, 15: joker}}
#                                          ^ error bad-value: not a value of `rank`
cards: [{rank: 12}]
