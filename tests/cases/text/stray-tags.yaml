deck: Potions
cards: [{name: Fizz}]
styles: {loud: bold}
front:
  - {text: <lound>A</lound>, box: [5, 5, 50, 9]}
#          ^ warning stray-tag: there is no style `lound`
#            help: did you mean `loud`?
  - {text: <loud>B, box: [5, 15, 50, 9]}
#          ^ warning stray-tag: `<loud>` is never closed
  - {text: C</loud>, box: [5, 25, 50, 9]}
#          ^ warning stray-tag: `</loud>` closes nothing
