extends: _game.yaml
measures:
  shown: "table.top.suit == \"red\" or len(plie) > 0"
#                                          ^ error unknown-name
  other: 'table.top.suit == ''red'' or len(tabel) > 0'
#                                          ^ error unknown-name
