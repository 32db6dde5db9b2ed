tables: {ink: {a: blue}}
#        ^ note shared-name: disagree on the table `ink`
cards: [{name: 7}]
#        ^ note shared-name: these numbers are text too
