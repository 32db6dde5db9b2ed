# What all the parts of the box share.
font: Quicksand, DejaVu Sans Bold
tables:
  ink: {night: "#1b2048", dusk: "#3b3f7e", gold: "#e9c46a", cream: "#fffaeb"}
  ground: {jasmine: "#17706e", primrose: "#b4650f", campion: "#a32655", phlox: "#5541a8"}
  glow: {hawk: "#1d5a45", luna: "#6a3f8f", tiger: "#16788a", emperor: "#2d55a5", ermine: "#a52c48",
         brimstone: "#454b63"}

groups:
  heading:
    params: {words: "", points: 12, paint: "#e9c46a"}
    draw:
      - {text: "{words}", font: "Noto Serif, DejaVu Serif Bold Italic {points}", min_size: 7, wrap: false,
         color: "{paint}", align: center, valign: middle}
  night_sky:
    - {rect: bleed, fill: {linear: ["{ink['night']}", "{ink['dusk']}"]}}
    - {image: art/stars.svg, box: [4, 4, "100% - 8", 55%], fit: cover, opacity: 80%}
  gold_frame:
    - {rect: card, inset: 3, radius: 2.5, stroke: "{ink['gold']}", stroke_width: 0.35}
