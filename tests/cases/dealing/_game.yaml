variant: Base
deck: {units: _units.yaml, weather: _weather.yaml, finds: _finds.yaml}
pieces: {coins: _coins.yaml}
players: 2
zones:
  pile: {see: none}
  sky: {starts: weather, see: all}
  library: {per: player, see: none}
  hand: {per: player, see: owner}
factions:
  rush: {cards: {pup: 2, drake: 1}, into: library}
  tide: {cards: {crab: 3, pup: 1}, into: library}
  lone: {cards: {drake: 1}, into: hand}
rules:
  play: |
    for p in players:
      deal(p.library, p.hand, 4)
      deal(pile, p.hand)
score:
  power: sum(c.power for c in me.hand)
