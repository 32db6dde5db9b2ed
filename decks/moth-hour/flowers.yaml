deck: Flowers
fields:
  name: text
  kind: {one_of: [jasmine, primrose, campion, phlox]}
  nectar: {range: 1..5, about: Points at dawn}
cards:
  - id: "{kind}-{nectar}"
    name: "{kind} {nectar}"
    each: {kind: all, nectar: all}
    count: "{3 if nectar <= 2 else 2}"

include: [look.yaml]
size: 63x63mm
corner: 3mm
tables:
  bloom_size: {2: 23, 3: 21, 4: 19, 5: 17}     # a card shows one bloom for each nectar

groups:
  bloom:
    - {image: art/leaves.svg, inset: -10%, rotate: 60}
    - {image: "art/{kind}.svg"}
  # In two corners, to be read from both sides of the table and in an overlapping trail.
  index:
    - {image: art/drop.svg, box: [4.5, 4.2, 10.4, 13]}
    - {text: "{nectar}", box: [4.5, 7.6, 10.4, 9], font: "18", color: "{ground[kind]}", align: center, valign: middle}

front:
  - {rect: bleed, fill: "{ink['cream']}"}
  - {rect: card, inset: 2.5, radius: 2.5, fill: "{ground[kind]}"}
  - {image: art/wreath.svg, box: [0, 0, 49, 49], anchor: center, color: white, opacity: 13%}
  - {use: bloom, box: [0, 0, 35, 35], anchor: center, if: nectar == 1}
  - {use: bloom, repeat: "{nectar}", box: [0, 0, 45, 45], anchor: center, rotate: 45, if: nectar > 1,
     arrange: {as: arc, size: "{bloom_size[nectar]}", turn: true}}
  - for: angle in [0, 180]
    rotate: "{angle}"
    group:
      - {use: index}
      - {use: heading, with: {words: "{kind}", points: 10, paint: white}, box: [16, 2.9, 31, 5.5]}

back:
  - {rect: bleed, fill: {radial: ["{ink['dusk']}", "{ink['night']}"]}}
  - {use: gold_frame}
  - {image: art/wreath.svg, box: [0, 0, 54, 54], anchor: center, color: "#5f9a86"}
  - {image: "art/{bud}.svg", for: "bud in ['jasmine', 'primrose', 'campion', 'phlox']", box: [0, 0, 52, 52],
     anchor: center, arrange: {as: arc, size: 11}}
  - {use: heading, with: {words: Moth, points: 17}, box: [0, -4, 28, 9], anchor: center}
  - {use: heading, with: {words: Hour, points: 17}, box: [0, 3.5, 28, 9], anchor: center}
