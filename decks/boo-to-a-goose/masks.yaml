deck: Masks
about: The beasts that you say you have.
include: [look.yaml]
fields:
  name: text
  beast: {one_of: [mouse, cat, fox, bear, goose]}
  pies: {range: 1..6, about: What the beast takes}
  fears: {set_of: [mouse, cat, fox, bear, goose], about: The beasts that can scare it off}
cards:
  - {name: Mouse mask, beast: mouse, pies: 1, fears: [cat, fox]}
  - {name: Cat mask, beast: cat, pies: 2, fears: [fox, bear]}
  - {name: Fox mask, beast: fox, pies: 3, fears: [bear, goose]}
  - {name: Bear mask, beast: bear, pies: 4, fears: [goose, mouse]}
  - {name: Goose mask, beast: goose, pies: 1, fears: [mouse]}

shape: round
size: 62mm
back_shows: [beast]

front:
  - {rect: bleed, fill: "{dusk[beast]}"}
  - {ellipse: card, inset: 2.5, fill: "#fffaf0", stroke: "#2b2140", stroke_width: 0.5}
  - {ellipse: [0, 16, 26, 26], anchor: top, fill: "{pale[beast]}"}
  - {image: art/pie.svg, repeat: "{pies}", box: [0, 8.2, 35, 7], anchor: top, arrange: {as: row, size: [9, 6.5], gap: 0.3}}
  - {image: "art/{beast}.svg", box: [0, 15.2, 26.5, 26.5], anchor: top}
  - {text: fears, box: [0, 42.1, 20, 4.5], anchor: top, font: Bold Italic 9, min_size: 7, color: "#2b2140", align: center}
  - {use: badge, for: other in fears, with: {of: "{other}"}, box: [0, 46.7, 32, 10], anchor: top, arrange: row}

back:
  - {rect: bleed, fill: "#2b2140"}
  - {ellipse: card, inset: 3.5, stroke: "{dusk[beast]}", stroke_width: 0.8}
  - {image: "art/{beast}.svg", box: [0, 11, 31, 31], anchor: top, tint: "{dusk[beast]}"}
  - {text: Gone home, box: [0, 43, 32, 7], anchor: top, font: Bold Italic 12, min_size: 9, color: "#ffeeb8", align: center}
