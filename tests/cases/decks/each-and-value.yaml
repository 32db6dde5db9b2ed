deck: Coins
cards:
  - {worth: 1, each: {worth: 1..3}}
#                     ^ error duplicate-key: both stated and varied
