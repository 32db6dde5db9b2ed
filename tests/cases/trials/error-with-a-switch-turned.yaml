variant: Case
extends: _game.yaml
options:
  quiet: true
rules:
  play: |
    inherited()
    assert quiet, "too loud"
    #      ^ error assertion-failed: quiet=false
