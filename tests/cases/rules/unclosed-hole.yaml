variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    say("I have {gold")
    #           ^ error rule-syntax: never closed
