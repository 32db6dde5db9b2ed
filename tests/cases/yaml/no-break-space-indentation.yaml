deck: Pasted
cards:
  - name: Fizz
    cost: 1
#  ^ error bad-whitespace: no-break space (U+00A0)
