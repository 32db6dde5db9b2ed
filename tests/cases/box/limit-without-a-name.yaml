extends: _game.yaml
factions:
  rush: {cards: baron, into: library}
expect:
  faction_win_rate: 45%..55%
# ^ error wrong-shape: belongs inside a limit
#   help: `fair play: {faction_win_rate: 45%..55%}`
