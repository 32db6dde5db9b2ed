deck: Potions
fields: {name: text, kind: {one_of: [brew, curse]}}
cards: [{name: Fizz, kind: brew}]
translations:
  ca:
    labels: {knid: {brew: beuratge}}
#            ^ error unknown-entry
#   help: did you mean `kind`?
    cards:
      fiz: {name: Bombolla}
#     ^ error unknown-entry: no card `fiz`
#   help: did you mean `fizz`?
      fizz: {kind: beuratge}
#            ^ error bad-value: not free text
#   help: labels
