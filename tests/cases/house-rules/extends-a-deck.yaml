variant: Muddled
extends: _cards.yaml
#        ^ error wrong-file: is a deck
