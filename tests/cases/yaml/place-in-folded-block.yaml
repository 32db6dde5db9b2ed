extends: _game.yaml
measures:
  shown: >
    len(table) > 0
      and len(plie) > 0
#             ^ error unknown-name
