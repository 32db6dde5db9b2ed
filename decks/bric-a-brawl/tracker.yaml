deck: Trackers
include: [look.yaml]
cards: [{name: Tracker, count: 2}]

groups:
  heading:
    params: [words]
    draw:
      - {rect: all, radius: 2.9, fill: {linear: ["#5a3a9c", "#2e1c5c"]}, stroke: "#e9bd62", stroke_width: 0.5}
      - {text: "{words}", font: Noto Serif Bold 11, color: "#fff8e4", align: center, valign: middle}

front:
  - {rect: bleed, fill: "#17102b"}
  - {rect: [3, 6.4, 57.5, 79.5], radius: 3, fill: {radial: ["#4a3890", "#241a54"]},
     stroke: "#e9bd62", stroke_width: 0.5}
  - {use: heading, with: {words: Nerve}, box: [0, 3.5, 38, 5.8], anchor: top}
  - {use: badge, for: "n in range(1, 31)", with: {shape: health, value: "{n}", points: 10},
     box: [4.5, 11, 54.5, 46], arrange: {as: grid, columns: 6, gap: 0.5}}
  - {use: heading, with: {words: Hour and ticks}, box: [0, 58.2, 38, 5.8], anchor: top}
  - {use: badge, for: "n in range(1, 9)", with: {shape: cost, value: "{n}", points: 12},
     box: [4.5, 65.2, 54.5, 19.5], arrange: {as: grid, columns: 4, gap: 1}}
back: [{use: house}]
