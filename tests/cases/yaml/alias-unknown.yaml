deck: Lost
cards:
  - *fizz
#   ^ error bad-alias: no anchor `&fizz`
