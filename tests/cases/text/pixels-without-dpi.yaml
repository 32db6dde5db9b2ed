deck: Potions
cards: [{name: Fizz}]
front:
  - {text: A, box: safe, font: Bold 40px}
#                              ^ error bad-value: the font's size is in pixels
#                                help: `dpi: 300`
