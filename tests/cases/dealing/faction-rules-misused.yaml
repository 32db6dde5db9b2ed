variant: Case
extends: _game.yaml
faction_rules:
  size: len(cards)
  #     ^ error type-mismatch: expected a condition
  lucky: roll(6) > 1
  #      ^ error side-effect: a faction rule may only look
score:
  power: 1 if me.faction == "rusk" else 0
  #                         ^ error impossible-value: a player's `faction` is never "rusk"
