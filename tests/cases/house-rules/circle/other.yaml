variant: Other
extends: main.yaml
#        ^ error extends-circle
#   note: main.yaml:2:10 passes through
