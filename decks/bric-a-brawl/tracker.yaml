deck: Trackers
include: [look.yaml]
cards: [{name: Tracker, count: 2}]

front:
  - {rect: bleed, fill: "#2a2140"}
  - {text: Nerve, box: [4, 3.5, 55.5, 7], font: Bold 13, color: "#ffd23f", align: center, valign: middle}
  - {use: badge, for: "n in range(1, 31)", with: {shape: health, number: "{n}", shade: white, points: 11},
     box: [4, 11, 55.5, 49.5], arrange: {as: grid, columns: 6, gap: 0.6}}
  - {text: Hour and ticks, box: [4, 61, 55.5, 7], font: Bold 13, color: "#ffd23f", align: center, valign: middle}
  - {use: badge, for: "n in range(1, 9)", with: {shape: cost, number: "{n}", shade: "#2a2140", points: 11},
     box: [4, 68, 55.5, 17.5], arrange: {as: grid, columns: 4, gap: 0.6}}
back: [{use: house}]
