deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {rect: [0, 40, 100%, 40], fill: {linear: [navy, black]}}
  - {text: "{name}", box: card, align: center, valign: middle, outline: white}
  - {text: "{name}", box: [5, 5, 50, 6], font: Bold 16, valign: middle}
  - {text: "{name}", box: [5, 55, 50, 8], color: white}
  - {text: "At 10:30:45, a:b:c", box: [5, 15, 50, 8]}
  - allow: [small-text, faint-text]
    group: [{text: "{name}", box: [5, 25, 50, 8], font: "4", opacity: 0.1}]
