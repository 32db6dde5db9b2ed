variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    say("The next card is worth {pile.top.value}")
    #                            ^ error none-used: in game 1 with 3 players
