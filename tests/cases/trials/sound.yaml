variant: Case
extends: _game.yaml
# flags: --strict
