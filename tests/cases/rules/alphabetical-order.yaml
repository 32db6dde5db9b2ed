variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    assert table.top.colour <= "red"
    #      ^ warning alphabetical-order
