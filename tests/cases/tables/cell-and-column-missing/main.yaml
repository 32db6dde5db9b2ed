deck: Potions
fields: {name: text, cost: number, power: number}
cards: cards.csv
# cards.csv:1:1 error missing-field: no column for `power`
# cards.csv:3:5 error missing-field: no `cost`
