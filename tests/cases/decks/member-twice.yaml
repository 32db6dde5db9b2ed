deck: Potions
fields:
  tags: {set_of: [fire, water]}
cards:
  - {tags: [fire, fire]}
#                 ^ error bad-value: twice
#   help: list_of
