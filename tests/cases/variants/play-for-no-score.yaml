extends: _game.yaml
score: remove
wins: len(me.won) > bonus
play_for: score
#         ^ error missing-key: no score to play for
#   help: `play_for: win`
