font: Noto Sans
tables:
  # Each room's frame, in the light, in the main and in the shade.
  light: {kitchen: "#e8763f", attic: "#9670d6", bathroom: "#36b0c8", shed: "#6fb24a", hall: "#8f93b4"}
  ink: {kitchen: "#a8341e", attic: "#5a3a9c", bathroom: "#126a8a", shed: "#2c6c36", hall: "#4e5274"}
  shade: {kitchen: "#5c1616", attic: "#2e1c5c", bathroom: "#0b3654", shed: "#143c22", hall: "#282a46"}
  paper: {thing: "#f3e4c2", trick: "#ffdf8e", trap: "#f8cdc4"}
  # The outline of the picture tells the kinds apart: a thing's is plain, a trick's has
  # scooped corners, and a trap's has teeth.
  window:
    thing: M0 0H55.5V45H0Z
    trick: M0 0H55.5V38A7 7 0 0 0 48.5 45H7A7 7 0 0 0 0 38Z
    trap: M0 0H55.5V45l-2.5-5-2.5 5-2-3.6-2 3.6-1.5-2.4-1.5 2.4H12l-1.5-2.4-1.5 2.4-2-3.6-2 3.6-2.5-5-2.5 5Z
  reminder:
    guard: While this is upright, enemies may attack only upright Guards.
    quick: After you play this, take another turn.
    sneak: This ignores Guards.
    tough: Any damage to this is 1 less.
  title: {guard: Guard, quick: Quick, sneak: Sneak, tough: Tough}
  flavour:
    teaspoon: Always the first to cause a stir.
    bad-egg: It has been saving this up since Easter.
    pepper-mill: “Say when.”
    toaster: Reinforcements in two minutes.
    kettle: Nobody watched it.
    rolling-pin: It likes a level playing field.
    old-stove: Forty years of Sunday dinners, and not one word of thanks.
    boil-over: You only looked away for a second.
    china-doll: She was facing the wall when you left.
    gramophone: It knows one song, and it is a sad one.
    dust-sheet: There was never a chair in that corner.
    rocking-horse: A thousand charges, and no ground lost.
    rubber-duck: Unsunk in nine hundred baths.
    toothbrush: Two minutes, twice a night.
    bathtub: Did you never wonder what the feet were for?
    cold-shower: Somebody has run the kitchen tap.
    flowerpot: It comes from a large family.
    trowel: It digs in.
    watering-can: “Drink up. We march at one.”
    gnome: He has been planning this all summer.
    wheelbarrow: It will not be pushed around.
    lawnmower: It stops for nothing but the end of its cable.
    seed-packet: Sow thinly. Stand well back.
    rake: The oldest one in the book.
    odd-sock: It prefers to work alone.
    torch: So that is where it went.

groups:
  badge:
    params: {shape: cost, value: 0, points: 17}
    draw:
      - {image: "art/badges.svg#{shape}"}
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
       fill: {linear: ["{light[room]}", "{ink[room]} 30%", "{ink[room]} 60%", "{shade[room]}"], angle: 70}}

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
    params: {label: "", lead: "", rule: "", note: ""}
    draw:
      - {use: frame}
      - {use: scene, box: [4, 11, 55.5, 45]}
      - {rect: [4, 57.3, 55.5, 23.4], radius: [1, 1, 4.5, 4.5], stroke: "#17102b", stroke_width: 0.35,
         fill: {linear: ["#fffaec", "{paper[kind]}"]}}
      - {use: nameplate, box: [9, 3.4, 51.5, 7.6]}
      - {use: badge, with: {shape: cost, value: "{cost}"}, box: [2.2, 2.2, 12.4, 12.4],
         shadow: {offset: [0.3, 0.6], color: "#0006"}}
      - {use: type_line, with: {label: "{label}"}, box: [13.75, 54.7, 36, 4.4]}
      - box: [6, 59.6, 51.5, 15.6]
        gap: 0.8
        valign: middle
        stack:
          - {text: "**{title[word]}.** {reminder[word]}", for: word in keywords, font: "8",
             min_size: 7, line_height: 0.85, color: "#17102b", align: center}
          - {text: "**{lead}**{rule}", if: rule != "", font: "9",
             min_size: 7, line_height: 0.85, color: "#17102b", align: center}
          - {text: "{note}", if: note != "", font: "8", color: "#5c5570", align: center}
      - if: kind == "thing"
        group:
          - {use: badge, with: {shape: attack, value: "{attack}"}, box: [1.8, 73.4, 13.4, 13.4]}
          - {use: badge, with: {shape: health, value: "{health}"}, box: [48.9, 74.2, 12.4, 12.4]}
      - {text: "Bric-a-Brawl · {number}/{total}", box: [16, 82.3, 31.5, 3.4], font: "6", color: "#d8cfee",
         align: center, valign: middle}

  house:
    - {rect: bleed, fill: "#17102b"}
    - {image: art/house.svg, box: card, fit: cover, mask: {rect: all, inset: 3.5, radius: 3}}
    - {use: brass, with: {outline: M6.5 3.5H57q3 0 3 3V82.4q0 3-3 3H6.5q-3 0-3-3V6.5q0-3 3-3Z}}
    - {use: logo, box: [5, 61, 53.5, 22]}

  logo:
    - rotate: -5
      shadow: {offset: [0.4, 0.8], color: "#0b0618"}
      group:
        - {text: Bric-a-, box: [0, 0, 100%, 42%], font: Noto Serif Bold Italic 19, color: "#fff8e4",
           outline: "#3a0a14", outline_width: 0.6, align: center, valign: middle}
        - {text: BRAWL, box: [0, 20%, 100%, 80%], font: Noto Serif Bold Italic 35,
           color: {linear: ["#fff3b0 25%", "#ffc93a 50%", "#e8641e 80%"]},
           outline: "#3a0a14", outline_width: 0.8, align: center, valign: middle}
