variant: A start that names an option
extends: _game.yaml
options:
  first_lives: 3
state:
  lives: {per: player, start: first_lives}
# ^ warning start-is-text: starts as the text "first_lives"
#   help: `for p in players: p.lives = first_lives`
rules:
  play: |
    inherited()
    me.lives -= first_lives
    # 12:5 error type-mismatch: expected a number
