font: Noto Sans
tables:
  # Each room's frame, in the light, in the main and in the shade.
  bright: {kitchen: "#e8763f", attic: "#9670d6", bathroom: "#36b0c8", shed: "#6fb24a", hall: "#8f93b4"}
  ink: {kitchen: "#a8341e", attic: "#5a3a9c", bathroom: "#126a8a", shed: "#2c6c36", hall: "#4e5274"}
  shade: {kitchen: "#5c1616", attic: "#2e1c5c", bathroom: "#0b3654", shed: "#143c22", hall: "#282a46"}
  paper: {thing: "#f3e4c2", trick: "#ffdf8e", trap: "#f8cdc4"}
  # The outline of the picture tells the kinds apart: a thing's is plain, a trick's has
  # scooped corners, and a trap's has teeth.
  window:
    thing: M0 0H55.5V45H0Z
    trick: M0 0H55.5V38A7 7 0 0 0 48.5 45H7A7 7 0 0 0 0 38Z
    trap: M0 0H55.5V45l-2.5-5-2.5 5-2-3.6-2 3.6-1.5-2.4-1.5 2.4H12l-1.5-2.4-1.5 2.4-2-3.6-2 3.6-2.5-5-2.5 5Z

groups:
  badge:
    params: {shape: cost, value: 0, points: 17}
    draw:
      - {image: "art/badges.svg#{shape}", fit: stretch}
      - {text: "{value}", if: shape == "cost", font: "Noto Serif Bold {points}", color: "#17102b",
         box: [0, -3%, 100%, 100%], align: center, valign: middle}
      - {text: "{value}", if: shape != "cost", font: "Noto Serif Bold {points}", color: white,
         outline: "#3a0a14", outline_width: 0.3, align: center, valign: middle,
         box: [0, '{-6 if shape == "health" else -3}%', 100%, 100%]}

  brass:
    params: [outline]
    draw:
      - {path: "{outline}", stroke: "#17102b", stroke_width: 1.2}
      - {path: "{outline}", stroke: "#e9bd62", stroke_width: 0.5}

  frame:
    - {rect: bleed, fill: "#17102b"}
    - {rect: [2.5, 7.2, 58.5, 74.8], radius: [0, 1.5, 6, 6],
       fill: {linear: ["{bright[room]}", "{ink[room]} 30%", "{ink[room]} 60%", "{shade[room]}"], angle: 70}}

  scene:
    - mask: {path: "{window[kind]}"}
      group:
        # A room is wider than a card, and each card stands in a part of its own.
        - {image: "art/room-{room}.svg", fit: cover, focus: ["{number * 37 % 60 + 20}%", 50%]}
        - {image: "art/{id}.svg", fit: cover, valign: top}
    - {use: brass, with: {outline: "{window[kind]}"}}

  nameplate:
    - {path: &plate M0 0H47Q50.5 0 51.5 3.8Q50.5 7.6 47 7.6H0Z, shadow: {offset: [0, 0.9], color: "#0006"},
       fill: {linear: ["{ink[room]}", "{shade[room]}"]}}
    - {use: brass, with: {outline: *plate}}
    - {text: "{name}", box: [6.8, 0, 37, 7.4], font: Noto Serif Bold 13, min_size: 11, wrap: false,
       color: "#fff8e4", valign: middle, shadow: {offset: 0.25, color: "#17102b"}}
    - {image: "art/icons.svg#{room}", box: [44.2, 1.6, 4.4, 4.4], color: "#f3d488"}

  type_line:
    params: [label]
    draw:
      - {path: &ribbon M2.4 0H33.6L36 2.2 33.6 4.4H2.4L0 2.2Z, shadow: {offset: [0, 0.8], color: "#0004"},
         fill: {linear: ["{ink[room]}", "{shade[room]}"]}}
      - {use: brass, with: {outline: *ribbon}}
      - {text: "{upper(room)} · {upper(label)}", font: Bold 7, letter_spacing: 0.25, color: "#fff8e4",
         align: center, valign: middle}

  face:
    params: {label: "", lead: "", rule: ""}
    draw:
      - {use: frame}
      - {use: scene, box: [4, 11, 55.5, 45]}
      - {rect: [4, 57.3, 55.5, 23.4], radius: [1, 1, 4.5, 4.5], stroke: "#17102b", stroke_width: 0.35,
         fill: {linear: ["#fffaec", "{paper[kind]}"]}}
      - {use: nameplate, box: [9, 3.4, 51.5, 7.6]}
      - {use: badge, with: {shape: cost, value: "{cost}"}, box: [2.2, 2.2, 12.4, 12.4],
         shadow: {offset: [0.3, 0.6], color: "#0006"}}
      - {use: type_line, with: {label: "{label}"}, box: [13.75, 54.7, 36, 4.4]}
      # These two fill boxes of one size, so that the lines between them stay centred.
      - {use: badge, name: attack, if: kind == "thing", with: {shape: attack, value: "{attack}"},
         box: [2, 74, 12.8, 12.8]}
      - {use: badge, name: health, if: kind == "thing", with: {shape: health, value: "{health}"},
         box: [48.7, 74, 12.8, 12.8]}
      - text: |-
          {join(keywords, "\n")}{"\n" if len(keywords) > 0 and rule != "" else ""}**{lead}**{rule}
          <flavour>{flavour[id]}</flavour>
        box: [6, 59.8, 51.5, 20]
        around: [attack, health]
        around_gap: 0.2
        font: "8.5"
        min_size: 7.5
        line_height: 0.86
        paragraph_gap: 1
        color: "#17102b"
        align: center
        valign: middle
      - {text: "Bric-a-Brawl · {number}/{total}", box: [16, 82.3, 31.5, 3.4], font: "6", color: "#d8cfee",
         align: center, valign: middle}

  house:
    - {rect: bleed, fill: "#17102b"}
    - {image: art/house.svg, box: card, inset: 3.5, radius: 3, fit: cover}
    - {rect: card, inset: 3.5, radius: 3, stroke: "#e9bd62", stroke_width: 0.5}
    - {use: logo, box: [0, 5.5, 53.5, 22], anchor: bottom}

  logo:
    - rotate: -5
      shadow: {offset: [0.4, 0.8], color: "#0b0618"}
      group:
        - {text: Bric-a-, box: [0, 0, 100%, 42%], font: Noto Serif Bold Italic 19, color: "#fff8e4",
           outline: "#3a0a14", outline_width: 0.6, align: center, valign: middle}
        - {text: BRAWL, box: [0, 20%, 100%, 80%], font: Noto Serif Bold Italic 35,
           color: {linear: ["#fff3b0 25%", "#ffc93a 50%", "#e8641e 80%"]},
           outline: "#3a0a14", outline_width: 0.8, align: center, valign: middle}
