cards: _id-twice.csv
# _id-twice.csv:3:1 error duplicate-id
#   note: _id-twice.csv:2:1 other card
