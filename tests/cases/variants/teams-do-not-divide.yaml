extends: _game.yaml
players: 3
teams: 2
#      ^ error bad-value: equal teams
