deck: Units
styles: {loud: bold}
keywords: {Flying: loud}
#                  ^ error bad-value: this does not say how `Flying` is to look
#     help: write {text: <loud>$0</loud>}
cards: [{name: Fizz}]
front:
  - {text: Hi, box: safe, icon_size: 5mm}
#                                    ^ error bad-value: `5mm` is not a number
  - {rect: safe, fill: "rgb(0.8, 0.1, 0.1)"}
#                       ^ error bad-value: is not a colour
#     help: from 0 to 255
  - {rect: safe, fill: "rgba(0, 1, 0.0, 0.5)"}
