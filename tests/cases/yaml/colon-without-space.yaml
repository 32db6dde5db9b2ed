deck: Tight
size:poker
#< error yaml-syntax: not a `key: value`
#   help: a colon and a space
cards: [{name: Fizz}]
