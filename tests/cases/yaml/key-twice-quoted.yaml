deck: Twice
cards: [{name: Fizz}]
"deck": Again
#< error duplicate-key
#   note: 1:1 first stated
