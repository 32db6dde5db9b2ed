deck: Coins
cards:
  - {id: coin, each: {worth: 1..3}}
#        ^ warning shared-id
#   help: "coin-{worth}"
