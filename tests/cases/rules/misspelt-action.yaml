variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    assert ask(turn) != "pas"
    #                   ^ error impossible-value
    # help: "pass"
choices:
  turn:
    pass: {}
