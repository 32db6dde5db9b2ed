deck: Pasted
#    ^ error bad-whitespace: after a colon
cards: [{name: Fizz}]
