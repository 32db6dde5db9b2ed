tables: {ink: {a: red}}
#< error wrong-file: only what decks share
#   help: `include`
