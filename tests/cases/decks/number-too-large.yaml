deck: Potions
fields: {cost: number}
cards:
  - {cost: 9223372036854775807}
#          ^ error bad-value: too large
