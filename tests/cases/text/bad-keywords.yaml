deck: Potions
cards: [{name: Fizz}]
icons: {wood: wood.svg, "{T}": tap.svg}
keywords:
  Flying: blod
#         ^ error bad-value: does not say how `Flying` is to look
#           help: write `bold`
  Slow:
# ^ error bad-value: does not say how `Slow` is to look
  Wood: ":wod:"
#       ^ error bad-value: there is no icon `:wod:`
#         help: did you mean `wood`?
  Fast: {remindr: Goes first.}
#        ^ error unknown-key: `remindr`
#          help: did you mean `reminder`?
  Quick: {bold: true, also: Fast}
#                           ^ error duplicate-key: `Fast` belongs to two keywords
  Rich: {reminder: Gain $2.}
#                  ^ error bad-value: `$2` stands for a group
#                    help: write `$$2` for a price
  Armor: {pattern: 'Armor (\d+', bold: true}
#                   ^ error bad-value: missing closing parenthesis
  Empty: {pattern: '', bold: true}
#                   ^ error bad-value: from 1 to 1000 bytes
  "{T}": {reminder: Turn it.}
#  ^ error conflicting-keys: both a keyword and one of the `icons`
