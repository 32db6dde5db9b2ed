deck: Potions
cards: [{name: Fizz, ink: red}, {name: Hex, ink: blue}]
styles: {own: {color: "{ink}"}}
#                       ^ error marked-back: the back reads `ink`
back: [{text: <own>Potions</own>, box: safe}]
