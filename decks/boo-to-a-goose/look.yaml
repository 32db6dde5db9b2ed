font: Noto Serif, DejaVu Serif Bold
tables:
  dusk: {mouse: "#d9738f", cat: "#49a08b", fox: "#4f86c6", bear: "#7fa04a", goose: "#9a68c0"}
  pale: {mouse: "#fbdde3", cat: "#cfeee2", fox: "#d3e5f8", bear: "#e4efc6", goose: "#e6d7f5"}
groups:
  badge:
    params: [of]
    draw:
      - {ellipse: all, fill: "{pale[of]}", stroke: "#2b2140", stroke_width: 0.35}
      - {image: "art/{of}.svg", inset: 9%}
