deck: Potions
cards: [{name: Fizz}]
styles:
  loud: lowd
#       ^ error bad-value: `lowd` is not a style
  two words: bold
# ^ error bad-name: cannot be a style
  wee: {size: 2%}
#             ^ error bad-value: not a size for letters
  dots: {size: 40px}
#              ^ error bad-value: not a size for letters
#                help: `px` needs the deck's `dpi`
  dim: {color: gery}
#              ^ error bad-value: `gery`
