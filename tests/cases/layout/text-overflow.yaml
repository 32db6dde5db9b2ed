deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {text: "{name} and many more words", box: [5, 5, 20, 4], min_size: 9, if: cost == 2}
#          ^ warning text-overflow: card `hex` (Hex), text `{name} and many more words`: the text overflows its box
  - {text: Incomprehensibilities, name: motto, box: [5, 20, 10, 20]}
#          ^ warning text-overflow: card `fizz` (Fizz), text `motto`: the text overflows its box
