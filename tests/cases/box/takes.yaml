fields:
  text: {type: text, takes: [dead], optional: true}
#                           ^ error bad-value: only a rule
  effect: {type: rule, takes: [card, dead, dead], optional: true}
#                              ^ error bad-value: has `card` already
#                                          ^ error bad-value: has `dead` already
cards: [{id: a}]
