deck: Moths
fields:
  name: text
  species: text
  start_seeds: {range: 0..9, about: Seeds to start with}
  text: text
  # The powers. Each is read before the marker moves, with the rules of the variant.
  reaches: {type: rule, takes: [flower], default: "false"}
  pollinates_too: {type: rule, takes: [flower], default: "false"}
  gives: {type: rule, takes: [flower], default: "0"}
  posy_bonus: {type: rule, default: "0"}
cards:
  - id: hawk
    name: Hawk Moth
    species: hawk
    start_seeds: 6
    text: You may also fly diagonally, as far as you like.
    reaches: across(flower, marker(me)) == down(flower, marker(me))
  - id: luna
    name: Luna Moth
    species: luna
    start_seeds: 6
    text: Whenever you pollinate, take 1 more seed.
    gives: 1 if pollinates(flower) else 0
  - id: tiger
    name: Tiger Moth
    species: tiger
    start_seeds: 1
    text: Whenever you fly over exactly one bed, take 2 seeds.
    gives: 2 if beds_crossed(flower) == 1 else 0
  - id: emperor
    name: Emperor Moth
    species: emperor
    start_seeds: 5
    text: At dawn, each of your posies scores 3 more points.
    posy_bonus: "3"
  - id: ermine
    name: Ermine Moth
    species: ermine
    start_seeds: 3
    text: You also pollinate when you fly to a flower with the same nectar as your last.
    pollinates_too: flower.nectar == me.trail.top.nectar
  - id: brimstone
    name: Brimstone Moth
    species: brimstone
    start_seeds: 3
    text: Whenever you fly to a flower with more nectar than your last, take 2 seeds.
    gives: 2 if flower.nectar > me.trail.top.nectar else 0

include: [look.yaml]
size: tarot
corner: 3mm

front:
  - {rect: bleed, fill: "{ink['night']}"}
  - {ellipse: [0, 8, 61, 61], anchor: top, fill: "{glow[species]}"}
  - {image: art/stars.svg, box: [4, 4, 62, 70], fit: cover, opacity: 70%}
  - {image: art/wreath.svg, box: [0, 8, 61, 61], anchor: top, color: white, opacity: 14%}
  - {use: gold_frame}
  - {image: "art/{species}.svg", box: [0, 12, 62, 56], anchor: top}
  - {use: heading, with: {words: "{name}", points: 18}, box: [5, 70.5, "100% - 10", 10]}
  - {rect: [5.5, 82, "100% - 11", 33], radius: 2, fill: "{ink['cream']}"}
  - {text: "{text}", box: [8, 83.5, "100% - 16", 21.5], font: "10.5", min_size: 8, color: "{ink['night']}",
     align: center, valign: middle}
  - {line: [12, 106, "100% - 12", 106], stroke: "{ink['gold']}", stroke_width: 0.35}
  - {image: art/seed.svg, box: [10, 107.7, 5.5, 5.5]}
  - {image: art/seed.svg, box: [10, 107.7, 5.5, 5.5], anchor: top-right, flip: horizontal}
  - {text: "Start with {start_seeds} {'seed' if start_seeds == 1 else 'seeds'}", box: [16, 107, "100% - 32", 7],
     font: "9", min_size: 7, color: "#7a4a24", align: center, valign: middle}

back:
  - {use: night_sky}
  - {use: gold_frame}
  - {image: art/full-moon.svg, box: [0, 16, 60, 60], anchor: top}
  - {image: art/luna.svg, box: [0, 29, 42, 38], anchor: top, tint: "{ink['night']}"}
  - {use: heading, with: {words: Moth Hour, points: 24}, box: [5, 77, "100% - 10", 13]}
  - {image: art/sprig.svg, repeat: 5, box: [7, 94, "100% - 14", 23.5], color: "#5f9a86",
     arrange: {as: row, size: fill, gap: 0}, valign: bottom}
