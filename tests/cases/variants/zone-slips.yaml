extends: _game.yaml
zones:
  pile: {see: nobody, stak: true}
#             ^ error bad-value
#   help: `all`, `owner`, `others` or `none`
#                     ^ error unknown-key
#   help: did you mean `stack`?
  won: {per: players}
#            ^ error bad-value
#   help: did you mean `player`?
