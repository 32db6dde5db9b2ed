variant: Case
extends: _game.yaml
tests:
  the loop never ends:
    do: |
      while true:
      #     ^ error too-many-steps
        pass
