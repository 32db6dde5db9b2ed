deck: Garden mat
cards: [{id: mat, name: Garden mat}]

include: [look.yaml]
size: 366x248mm

# A space is 3 mm larger than its card: 63 x 63 mm for a flower, and 63.5 x 44.5 mm for a sky.
groups:
  space:
    params: [label, picture]
    draw:
      - {rect: all, radius: 4.5, fill: "#2a3068", stroke: "{ink['gold']}", stroke_width: 0.5}
      - {image: "{picture}", box: [0, 0, 30, 30], anchor: center, tint: "#4f569f"}
      - {use: heading, with: {words: "{label}", points: 13}, box: [-37.5, 0, 46, 8], anchor: center, rotate: -90}
  bed:
    - {rect: all, radius: 4.5, fill: {radial: ["#2c6258", "#1d4548"]}, stroke: "#7fb79a", stroke_width: 0.5}
    - {image: art/wreath.svg, inset: 3, color: "#4b8a74"}

front:
  - {rect: bleed, fill: {linear: ["{ink['night']}", "{ink['dusk']} 30%", "#14303a"]}}
  - {image: art/stars.svg, for: "x in [186, 322]", box: ["{x}", 0, 42, 34], fit: cover}
  - {image: art/sprig.svg, repeat: 26, box: [2, 220, "100% - 4", "28 + bleed"], color: "#2c6258",
     arrange: {as: row, size: fill, gap: -4}, valign: bottom}

  - {use: heading, with: {words: Moth Hour, points: 42}, box: [86, 6, 92, 24]}
  - {image: art/luna.svg, box: [192, 5, 29, 25], rotate: 18}
  - text: |-
      **Fly** along your row or column.
      **Pollinate** a flower of the same kind as your last.
      **Gather** all four kinds for a posy.
    box: [229, 6, 98, 24]
    font: Quicksand, DejaVu Sans Medium 11
    min_size: 8
    paragraph_gap: 0.8
    color: "{ink['cream']}"
    valign: middle
  - {image: art/full-moon.svg, box: [329, 3, 30, 30]}

  - {use: space, with: {label: Night, picture: art/falling-star.svg}, box: [12, 8, 66.5, 47.5]}
  - {use: space, with: {label: Coming, picture: art/crescent.svg}, box: [12, 62, 66.5, 47.5]}
  - {use: space, with: {label: This hour, picture: art/full-moon.svg}, box: [12, 116, 66.5, 47.5]}
  - {polygon: [[0, 0], [100%, 0], [50%, 100%]], for: "y in [57, 111]", box: [41.75, "{y}", 7, 3.5], fill: "{ink['gold']}"}
  - {use: space, with: {label: Flowers, picture: art/campion.svg}, box: [12.25, 173, 66, 66]}
  - {use: bed, repeat: 12, box: [85, 35, 273, 204], arrange: {as: grid, columns: 4, size: 66, gap: 3}}
