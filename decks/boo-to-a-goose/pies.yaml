deck: Pies
include: [look.yaml]
cards:
  - {name: One pie, worth: 1, count: 20}
  - {name: Five pies, worth: 5, count: 8}

shape: round
size: 28mm
safe: 2mm
back_shows: [worth]

groups:
  plate:
    - {rect: bleed, fill: '{"#4f86c6" if worth == 1 else "#2b2140"}'}
    - {ellipse: card, inset: 2, fill: '{"#fffaf0" if worth == 1 else "#ffd66b"}'}
    - {image: art/pie.svg, box: [0, 5.2, 15, 10.5], anchor: top}
    - {text: "{worth}", box: [0, 15.6, 8, 8], anchor: top, font: Bold 16, min_size: 12, color: "#2b2140", align: center, valign: middle}
front: [{use: plate}]
back: [{use: plate}]
