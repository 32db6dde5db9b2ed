extends: _game.yaml
intended:
  - turn.take
  - turn.tkae
#   ^ error unknown-entry: no card or action `turn.tkae`
#   fix: - turn.take
  - take
#   ^ error unknown-entry
#   fix: - turn.take
  - everything
#   ^ error unknown-entry
#   help: a card's id, or an action
