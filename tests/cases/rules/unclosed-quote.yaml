variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    say("hello)
    #   ^ error rule-syntax: never closed
