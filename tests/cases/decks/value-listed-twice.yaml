deck: Potions
fields:
  kind: {one_of: [brew, curse, brew]}
#                              ^ error bad-value: listed twice
cards: [{kind: brew}]
