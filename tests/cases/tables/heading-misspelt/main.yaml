deck: Potions
fields: {name: text, power: number}
cards: cards.csv
# cards.csv:1:6 error unknown-field: `pwoer`
#   help: did you mean `power`?
