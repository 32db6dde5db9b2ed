extends: _game.yaml
measures:
  best: max(table, key=lambda c: c.rank).rank
#       ^ error needs-quotes: colon
#   fix: best: "max(table, key=lambda c: c.rank).rank"
