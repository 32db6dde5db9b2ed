extends: ../_game.yaml
winner: least
#       ^ error bad-value
#   note: main.yaml:2:10 extended here
