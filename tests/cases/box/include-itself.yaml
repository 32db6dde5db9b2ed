include: include-itself.yaml
#        ^ error include-circle
cards: [{id: a}]
