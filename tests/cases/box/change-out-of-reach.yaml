extends: _game.yaml
cards:
  change:
    - {where: id == "baron", set: {cost: 1}}
#                                  ^ error unknown-field: the cards of `heroes` have no field `cost`
    - {where: id == "baron", set: {deck: main}}
#                                  ^ error unknown-key: cannot be changed
