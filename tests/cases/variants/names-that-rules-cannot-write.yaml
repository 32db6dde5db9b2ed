extends: _game.yaml
zones:
  draw-pile: {see: none}
# ^ error bad-name
#   fix: draw_pile: {see: none}
  2nd: {see: none}
# ^ error bad-name
state:
  for: 0
# ^ error bad-name
#   help: a word of the rules language
