deck: Coins
cards:
  - {each: {worth: all}}
#                  ^ error bad-value: `all` needs
