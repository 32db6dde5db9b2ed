deck: Loop
cards: &all
  - *all
#   ^ error bad-alias: cycle
