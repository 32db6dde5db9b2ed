variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    assert roll(200) > 1, "bad luck"
    #      ^ error assertion-failed: in game 157
    #        note: --players 2 --game 157
