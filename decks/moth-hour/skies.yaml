deck: Skies
fields:
  name: text
  text: text
  scent: {one_of: [jasmine, primrose, campion, phlox], optional: true}
  reaches: {type: rule, takes: [flower], default: "false"}
  gives: {type: rule, takes: [flower], default: "0"}
  at_once: {type: rule, optional: true}
cards:
  - id: "{scent}-scent"
    name: Scent of {scent}
    each: {scent: all}
    text: If you fly to a {scent}, take 2 seeds.
    gives: 2 if flower.kind == card.scent else 0
  - name: Full moon
    text: You may fly to any flower in the garden.
    reaches: "true"
  - name: Warm air
    text: If you pollinate, take 2 more seeds.
    gives: 2 if pollinates(flower) else 0
  - name: Tailwind
    text: Take 2 seeds for each bed that you fly over.
    gives: 2 * beds_crossed(flower)
  - name: Shower
    text: If you fly to a corner bed, take 3 seeds.
    gives: 3 if row(flower) in [1, 3] and column(flower) in [1, 4] else 0
  - name: Fireflies
    text: If you land next to another moth (not diagonally), take 2 seeds.
    gives: 2 if any(across(flower, marker(p)) + down(flower, marker(p)) == 1 for p in others(me)) else 0
  - name: Bats
    text: If you fly to a flower with 4 or 5 nectar, lose 3 seeds (all, if you have fewer).
    gives: -3 if flower.nectar >= 4 else 0
  - name: Snails
    text: "At once: put each flower in the garden with 1 nectar under the pile, and refill its bed."
    at_once: |
      for flower in flowers():
        if flower.nectar == 1:
          replant(flower)
  - name: Falling star
    text: "At once: each player with the fewest seeds takes 3 seeds."
    at_once: |
      fewest = min(p.seeds for p in players)
      for p in players:
        if p.seeds == fewest:
          p.seeds += 3
          say("{p} takes 3 seeds")

include: [look.yaml]
size: mini landscape
corner: 3mm

front:
  - {rect: bleed, fill: "{ink['cream']}"}
  - {rect: [0, 0, 24, 100%], bleed: true, fill: {linear: ["{ink['night']}", "{ink['dusk'] if scent == none else ground[scent]}"]}}
  - {image: art/stars.svg, for: "y in [1, 22]", box: [2, "{y}", 21, 21], opacity: 55%}
  - {line: [24, -3, 24, "100% + 3"], stroke: "{ink['gold']}", stroke_width: 0.7}
  - {image: "art/{id if scent == none else scent}.svg", box: [3, 0, 19, 100%]}
  - {use: heading, with: {words: "{name}", points: 11, paint: "{ink['dusk']}"}, box: [26, 4, 34, 8]}
  - {line: [33, 12.5, 53, 12.5], stroke: "{ink['gold']}", stroke_width: 0.35}
  - {text: "{text}", box: [26.5, 14, 33, 26], font: "9.5", min_size: 7.5, color: "{ink['night']}",
     align: center, valign: middle}

back:
  - {use: night_sky}
  - {use: gold_frame}
  - {image: art/crescent.svg, box: [0, 8, 19, 19], anchor: top}
  - {use: heading, with: {words: The sky, points: 14}, box: [10, 29, "100% - 20", 9]}
