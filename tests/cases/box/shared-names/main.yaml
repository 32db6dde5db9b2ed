extends: ../_game.yaml
deck: {sky: sky.yaml}
