extends: ../_game.yaml
factions:
  rows: {cards: rows.csv, into: library}
# rows.csv:2:1 error bad-value: `two`
# rows.csv:3:1 error bad-list: names no card
# rows.csv:4:3 error unknown-card: `Dragon`
  nameless: {cards: nameless.csv, into: library}
# nameless.csv:1:1 error bad-table: a column `name` or `id`
  uncounted: {cards: uncounted.csv, into: library}
# uncounted.csv:1:6 warning doubtful-cell: each row is one card
