variant: Lost
extends: ouch/standrad
#        ^ error unreadable-file: nor in the library
#   fix: extends: ouch/standard
