extends: _intends.yaml
choices: {turn: {pass: remove}}
intended: [turn.pass, bleu-3]
#          ^ error unknown-entry: `turn.pass`
#                     ^ error unknown-entry: `bleu-3`
#   help: did you mean `blue-3`?
