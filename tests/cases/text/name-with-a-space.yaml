deck: Case
cards:
  - {card_name: Fizz}
front:
  - {text: "{Card Name}", box: [5, 5, 40, 9]}
  #               ^ error rule-syntax: found `Name`
  # help: a name has no spaces, as in `hand_size`
