size: tarot
#< error unknown-key: does not share `size`
tabels: {ink: {a: red}}
#< error unknown-key
#   help: `tables`
