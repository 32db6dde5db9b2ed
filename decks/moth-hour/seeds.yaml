deck: Seeds
cards:
  - {id: seed-1, name: 1 seed, value: 1, count: 28}
  - {id: seed-5, name: 5 seeds, value: 5, count: 8}
  - {id: seed-10, name: 10 seeds, value: 10, count: 20}
back_shows: [value]

include: [look.yaml]
shape: round
size: 22mm
bleed: 2mm
safe: 2mm
tables:
  husk: {1: "#fbeecb", 5: "#a9d8b0", 10: "#f2b544"}

groups:
  face:
    - {rect: bleed, fill: "{husk[value]}"}
    - {image: art/wreath.svg, inset: 0.6, color: "#7a4a24", opacity: 28%}
    - {image: art/seed.svg, box: [0, 4.2, 6, 6], anchor: top}
    - {text: "{value}", box: [0, 9.3, 14, 8.5], anchor: top, font: "17", min_size: 12, color: "{ink['night']}",
       align: center, valign: middle}
front: [{use: face}]
back: [{use: face}]
