variant: Itself
extends: extends-itself.yaml
#        ^ error extends-circle
