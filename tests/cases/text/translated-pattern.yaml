deck: Potions
cards: [{name: Fizz}]
keywords: {Flying: bold}
translations: {ca: {keywords: {Flying: {pattern: 'Vola(dor'}}}}
#                                                 ^ error bad-value: not a regular expression
