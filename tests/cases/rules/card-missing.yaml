variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    move(cards_named("dog", "dog", "dog"), table)
    #                              ^ error card-missing: has 2 of
