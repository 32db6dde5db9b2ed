variant: Case
extends: _game.yaml
options:
  mood: {default: calm, one_of: [calm, cross, wild]}
rules:
  play: |
    inherited()
    assert mood != "wild", "too wild"
    #      ^ error assertion-failed: mood=wild
