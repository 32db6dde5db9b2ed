variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    ask(turn)
choices:
  turn:
    again:
      do: ask(turn)
      #   ^ error recursion
