deck: Potions
cards: [{name: Fizz, name@ca: Bombolla}]
# flags: --lang fr
# - error unknown-language: `fr`
#   help: `en`, `ca`
