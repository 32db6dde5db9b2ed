# yaml-language-server: $schema=.deckwright/deck.schema.json
deck: Potions
size: poker

# What a card has. The cards themselves are rows of a table: open it in any spreadsheet.
fields:
  name: text
  kind: {one_of: [herb, crystal, toadstool]}
  points: 0..9
cards: cards.csv

tables:
  ink: {herb: "#27693f", crystal: "#57409e", toadstool: "#a8352b"}
  wash: {herb: "#e4f2dc", crystal: "#e9e4fa", toadstool: "#fbe6da"}

# Drawn in order. A box is [x, y, width, height], in millimetres from the top left corner.
front:
  - {rect: bleed, fill: "{ink[kind]}"}
  - {rect: card, inset: 3, radius: 3, fill: "{wash[kind]}"}
  - {ellipse: [0, -1, 44, 44], anchor: center, fill: white}
  - {image: "art/{kind}.svg", box: [0, -1, 32, 32], anchor: center}
  - {text: "{points}", box: [7, 4, 14, 14], font: Noto Serif Bold 26, color: "{ink[kind]}"}
  - {text: "{name}", box: [5, 68, 53.5, 9], font: Noto Serif Bold 15, min_size: 9, align: center,
     color: "{ink[kind]}"}
  - {text: "{kind}", box: [5, 77, 53.5, 6], font: Noto Serif Italic 9, align: center}
back:
  - {rect: bleed, fill: "#232842"}
  - {rect: card, inset: 5, radius: 3, stroke: "#e3c36f", stroke_width: 0.6}
  - {polygon: 8, star: 45%, box: [0, 0, 30, 30], anchor: center, fill: "#e3c36f"}
