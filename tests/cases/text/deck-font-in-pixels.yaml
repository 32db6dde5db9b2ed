deck: Potions
cards: [{name: Fizz}]
font: Noto Sans 40px
#     ^ error bad-value: the font's size is in pixels
