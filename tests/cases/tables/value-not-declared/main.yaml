deck: Potions
fields:
  kind: {one_of: [brew, curse]}
  tags: {set_of: [fire, water]}
cards: cards.csv
# cards.csv:3:5 error bad-value: `cruse` is not a value of `kind`
#   help: did you mean `curse`?
#   note: main.yaml:3:3 declared
# cards.csv:3:18 error bad-value: `watr`
#   fix: Hex,cruse,"fire, water"
