deck: Potions
cards: [{name: Fizz}]
front:
  - {image: "{name}.svg"}
#           ^ error missing-image
#             help: did you mean `fizz.svg`?
