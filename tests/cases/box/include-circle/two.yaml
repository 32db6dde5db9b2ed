include: one.yaml
#        ^ error include-circle: back to `
#   note: one.yaml:1:10 passes through
