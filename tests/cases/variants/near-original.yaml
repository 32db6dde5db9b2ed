variant: Case
extends: _game.yaml
choices:
  turn:
    rest: {text: Give up the turn}
translations:
  es:
    texts:
      Give Up the turn: Pasar
      # 9:25 note near-original: the move's text is "Give up the turn"
