extends: _game.yaml
factions:
  rush: {cards: baron, into: library}
tests:
  misspelt: {factions: [rush, rash], do: pass}
#                             ^ error unknown-entry: no faction `rash`
  too many: {factions: [rush, rush, rush], do: pass}
#                      ^ error bad-value: not played by 3
#                        help: it takes exactly 2; name one faction for each seat
  at odds: {players: 2, factions: [rush], do: pass}
#                                 ^ error conflicting-keys
