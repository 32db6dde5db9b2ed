extends: _game.yaml
expect:
  fair: {games: 1000001, moves: 1..2}
#               ^ error input-limit: 1000000 games
