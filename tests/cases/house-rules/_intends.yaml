extends: _game.yaml
play_for: score
intended: [red-3, turn.pass]
