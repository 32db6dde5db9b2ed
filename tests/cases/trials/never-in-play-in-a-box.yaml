variant: Case
extends: _game.yaml
players: 2
zones:
  box: {see: none}
rules:
  play: |
    move(card_named("pip-6"), box)
    inherited()
# _deck.yaml:2:9 note never-in-play: 1 card was never in play in the trial games of Case: `pip-6`
