deck: Moth markers
fields:
  name: text
  species: {one_of: [hawk, luna, tiger, emperor, ermine, brimstone]}
cards:
  - {id: "{species}-marker", name: "{species} marker", each: {species: all}}
back_shows: [species]

include: [look.yaml]
shape: round
size: 50mm

groups:
  face:
    - {rect: bleed, fill: "{ink['cream']}"}
    - {ellipse: card, inset: 2.5, fill: "{glow[species]}", stroke: "{ink['gold']}", stroke_width: 0.8}
    - {image: art/wreath.svg, inset: 3, color: white, opacity: 14%}
    - {image: "art/{species}.svg", box: [0, 2, 37, 37], anchor: center}
front: [{use: face}]
back: [{use: face}]
