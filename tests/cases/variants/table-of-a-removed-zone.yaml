extends: _game.yaml
zones: {won: remove}
choices: {turn: {take: {do: reveal(card)}}}
score: {ranks: bonus}
table:
  won: {row: 1}
# ^ error unknown-entry: no zone or variable `won`
