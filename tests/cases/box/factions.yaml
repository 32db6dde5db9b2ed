extends: _game.yaml
factions:
  empty: {cards: "# to do", into: library}
#                ^ error bad-list: has no cards
  lost: {cards: lost.txt, into: library}
#               ^ error unreadable-file
  whole: {cards: _main.yaml, into: library}
#                ^ error wrong-file: a deck, not a list
  shared: {cards: baron, into: pile}
#                              ^ error bad-value: has no owner
  misspelt: {cards: baron, into: libary}
#                                ^ error unknown-entry
#   help: `library`
  homeless: {cards: baron}
# ^ error missing-key: `into`
  "a,b": {cards: baron, into: library}
# ^ error bad-name
