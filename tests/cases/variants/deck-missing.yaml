extends: _game.yaml
deck: nowhere.yaml
#     ^ error unreadable-file: no such file
