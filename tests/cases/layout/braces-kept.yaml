cards: [{name: Fizz, cost: 1}]
front:
  - {text: '{"" if cost == 0 else "{cost}: "}{name}', box: safe}
#                                 ^ note braces-kept: `cost` is not filled in
