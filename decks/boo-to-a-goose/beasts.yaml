deck: Beasts
about: The beasts that you really have. Keep them hidden.
include: [look.yaml]
fields:
  name: text
  beast: {one_of: [mouse, cat, fox, bear, goose]}
cards:
  - {name: Mouse, beast: mouse, count: 2}
  - {name: Cat, beast: cat, count: 2}
  - {name: Fox, beast: fox, count: 2}
  - {name: Bear, beast: bear, count: 2}
  - {name: Goose, beast: goose, count: 2}

tables:
  fur: {mouse: "#aeb0c4", cat: "#5f6b8f", fox: "#ec7a35", bear: "#96603d", goose: white}
  motto:
    mouse: Only came for the crumbs.
    cat: Was asleep the whole time.
    fox: Can explain everything.
    bear: Has never heard of jam.
    goose: Would do it again.

front:
  - {rect: bleed, fill: {linear: ["#2b2140", "{dusk[beast]} 65%"]}}
  - {image: art/stars.svg, box: [0, 0, 63.5, 63.5]}
  - {ellipse: [0, 11, 49, 49], anchor: top, fill: "#ffeeb8"}
  - {image: art/hedge.svg, box: [-3, 48, 69.5, 21], fit: stretch}
  - {image: art/shoulders.svg, box: [0, 44, 42, 21], anchor: top, color: "{fur[beast]}", if: beast != "goose"}
  - {image: "art/{beast}.svg", box: [0, 13, 44, 44], anchor: top, if: beast != "goose"}
  - {image: art/goose.svg, box: [11.75, 13, 44, 44], if: beast == "goose"}
  - {image: art/plumage.svg, box: [11.75, 45, 44, 22], if: beast == "goose"}
  - {image: art/gingham.svg, box: [-3.25, 64, 70, 30], fit: stretch}
  - {line: [-3, 64, 66.5, 64], stroke: "#2b2140", stroke_width: 0.7}
  - {image: art/paw.svg, for: "x in [12, 42]", box: ["{x}", 59.5, 9.5, 8.2], color: "{fur[beast]}", if: beast != "goose"}
  - {use: badge, with: {of: "{beast}"}, box: [3.5, 3.5, 12, 12]}
  - {rect: [6, 69.5, 51.5, 15.5], fill: "#fffaf0", stroke: "#2b2140", stroke_width: 0.5, radius: 3}
  - {text: "{name}", box: [8, 70, 47.5, 9], font: Bold 18, min_size: 14, color: "#2b2140", align: center, valign: middle}
  - {text: "{motto[beast]}", box: [8, 78.6, 47.5, 5], font: Italic 9, min_size: 7, color: "#2b2140", align: center}

back:
  - {rect: bleed, fill: {linear: ["#1d1630", "#4a3a78 70%"]}}
  - {image: art/lurkers.svg, box: [3, 5, 57.5, 34.5]}
  - {ellipse: [0, 21, 40, 40], anchor: top, fill: "#ffeeb8"}
  - {image: art/hedge.svg, box: [-3, 45, 69.5, 21], fit: stretch}
  - {image: art/gingham.svg, box: [-3.25, 62, 70, 30], fit: stretch}
  - {line: [-3, 62, 66.5, 62], stroke: "#2b2140", stroke_width: 0.7}
  - {image: art/steam.svg, box: [0, 26, 20, 15], anchor: top}
  - {image: art/pie.svg, box: [0, 41, 36, 25], anchor: top}
  - {rect: [6, 70.5, 51.5, 13], fill: "#2b2140", radius: 3}
  - {text: Boo to a Goose, box: [8, 71, 47.5, 12], font: Bold 16, min_size: 12, color: "#ffeeb8", align: center, valign: middle}
