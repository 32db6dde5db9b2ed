deck: Coins
fields: {worth: 1..3}
cards:
  - {each: {worth: [1, 4]}}
#                      ^ error bad-value
