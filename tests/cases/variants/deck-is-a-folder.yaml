extends: _game.yaml
deck: ..
#     ^ error unreadable-file: a folder
