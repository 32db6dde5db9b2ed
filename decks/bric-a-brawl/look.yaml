font: Quicksand Medium, DejaVu Sans
tables:
  ink: {kitchen: "#b9472a", attic: "#5d4296", bathroom: "#17738f", shed: "#38753f", hall: "#555974"}
  paper: {thing: "#fffaec", trick: "#fff0bd", trap: "#fde0dc"}
  reminder:
    guard: While this is upright, enemies may attack only upright Guards.
    quick: After you play this, take another turn.
    sneak: This ignores Guards.
    tough: Any damage to this is 1 less.
  title: {guard: Guard, quick: Quick, sneak: Sneak, tough: Tough}

groups:
  badge:
    params: {shape: cost, number: 0, shade: white, points: 16}
    draw:
      - {image: "art/{shape}.svg"}
      - {text: "{number}", font: "Bold {points}", color: "{shade}", align: center, valign: middle}

  face:
    params: {label: "", lead: "", rule: "", note: ""}
    draw:
      - {rect: bleed, fill: "{ink[room]}"}
      - {rect: [3, 13.5, 57.5, 72.4], radius: 3, fill: "{paper[kind]}"}
      - box: [3, 13.5, 57.5, 72.4]
        radius: 3
        group:
          - {image: "art/room-{room}.svg", box: [0, 0, 100%, 41], fit: cover}
          - {image: "art/{id}.svg", box: [0, 0, 100%, 41], fit: cover}
          - {line: [0, 41, 100%, 41], stroke: "#2a2140", stroke_width: 0.5}
      - {rect: [3, 13.5, 57.5, 72.4], radius: 3, stroke: "#2a2140", stroke_width: 0.5}
      - {text: "{name}", box: [16, 3, 44, 10], font: Bold 15, min_size: 11, color: white, valign: middle}
      - {use: badge, with: {shape: cost, number: "{cost}", shade: "#2a2140"}, box: [2.5, 2.5, 12.5, 12.5]}
      - box: [5.5, 56, 52.5, 19]
        gap: 0.8
        valign: middle
        stack:
          - {text: "**{title[word]}.** {reminder[word]}", for: word in keywords, font: "8.5",
             min_size: 7.5, line_height: 0.92, color: "#2a2140", align: center}
          - {text: "**{lead}**{rule}", if: rule != "", font: "9.5",
             min_size: 7.5, line_height: 0.92, color: "#2a2140", align: center}
          - {text: "{note}", if: note != "", font: "8", color: "#5c5570", align: center}
      - {text: "{room} {label}", box: [16, 78.5, 31.5, 5], font: Bold 8, color: "{ink[room]}",
         align: center, valign: middle}
      - if: kind == "thing"
        group:
          - {use: badge, with: {shape: attack, number: "{attack}", shade: "#2a2140"}, box: [2, 74.6, 12.5, 12.5]}
          - {use: badge, with: {shape: health, number: "{health}", shade: white}, box: [49, 74.9, 12.5, 12.5]}

  house:
    - {rect: bleed, fill: {linear: ["#1d1a45", "#4a3d8a 70%", "#191433 76%"]}}
    - {image: art/house.svg, box: bleed, fit: cover}
    - {text: Bric-a-Brawl, box: [4, 70, 55.5, 12], font: Bold 22, min_size: 16, color: "#ffd23f",
       align: center, valign: middle}
