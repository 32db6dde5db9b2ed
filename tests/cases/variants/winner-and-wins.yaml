extends: _game.yaml
winner: lowest
wins: len(me.won) > 0
#< error conflicting-keys
