variant: A pick with a condition
extends: _game.yaml
rules:
  play: |
    inherited()
    ask(turn)
choices:
  turn:
    lay:
      pick: card in me.hand if card.rank > 1
#                                           ^ error rule-syntax: expected `else`
#                                             help: under the action's `when`
