extends: _game.yaml
options:
  doubles: yes
#          ^ error bad-value
#   fix: doubles: true
