deck: Bric-a-Brawl
include: [look.yaml, wording.yaml]
fields:
  name: text
  room: {one_of: [kitchen, attic, bathroom, shed, hall]}
  kind: {one_of: [thing, trick, trap]}
  cost: 0..6
  attack: {range: 0..9, optional: true}
  health: {range: 1..9, optional: true}
  keywords: {set_of: [guard, quick, sneak, tough]}
  aura: {one_of: [attack, tough], optional: true, about: What its allies gain}
  when: {type: text, optional: true}
  text: {type: text, optional: true}
  # Effects call the variant's rules, and `me` is the player whose card it is.
  on_play: {type: rule, optional: true}
  on_break: {type: rule, optional: true}
  on_ally_break: {type: rule, takes: [broken], optional: true}
  on_chime: {type: rule, optional: true}
  on_spring: {type: rule, takes: [attacker], optional: true}
cards: cards.csv

front:
  - use: face
    with:
      label: "{kind}"
      lead: '{"" if when == none else when}{"" if when == none else ": "}'
      rule: '{"" if text == none else text}'
back: [{use: house}]

tables:
  champion: {kitchen: kettle, attic: steamer-trunk, bathroom: rubber-duck, shed: gnome}

# A box for each room's list, with its champion on the front, and the house on any other.
tuckbox:
  color: "#17102b"
  front:
    - if: &is_room faction in ["kitchen", "attic", "bathroom", "shed"]
      group:
        - {rect: bleed, fill: {linear: ["#17102b 10%", "{ink[faction]} 60%", "{shade[faction]}"]}}
        - box: [0, 20, 100%, 58]
          mask: {rect: all, fill: {linear: [none, "black 14%", "black 92%", none]}}
          group:
            - {image: "art/room-{faction}.svg", fit: cover}
            - {image: "art/{champion[faction]}.svg", fit: cover}
        - {use: logo, box: [0, 3.5, 53.5, 22], anchor: top}
        - {rect: [0, 5, 50, 8.5], anchor: bottom, radius: 4.25, stroke: "#e9bd62", stroke_width: 0.5,
           fill: {linear: ["{ink[faction]}", "{shade[faction]}"]}, shadow: {offset: [0, 0.9], color: "#0006"}}
        - {text: "The {title}", box: [0, 5.2, 46, 8.5], anchor: bottom, font: Noto Serif Bold 15, min_size: 11,
           color: "#fff8e4", align: center, valign: middle}
    - {use: house, if: 'not faction in ["kitchen", "attic", "bathroom", "shed"]'}
  back:
    - {image: art/house.svg, box: [0, 0, 100%, 64], bleed: true, fit: cover, valign: top,
       mask: {rect: all, fill: {linear: [none, "black 15%", "black 80%", none]}}}
    - box: [6, 62, 100% - 12, 100% - 66]
      gap: 1.2
      valign: middle
      stack:
        - {text: "While the house sleeps, its rooms go to war.", font: Noto Serif Bold 11, line_height: 0.9,
           color: "#ffd23f", align: center}
        - {text: "**{title}:** {text}.", if: faction != "", font: "8.5", line_height: 0.9, color: "#fff8e4",
           align: center}
        - {text: "{cards} cards. Two players take a room each.", font: "7", color: "#d8cfee", align: center}
  side: &spine
    - {rect: bleed, fill: "{ink[faction]}", if: *is_room}
    - {text: 'Bric-a-Brawl{"" if faction == "" else " · "}{"" if faction == "" else title}', box: safe,
       font: Noto Serif Bold 11, min_size: 7, color: "#fff8e4", align: center, valign: middle}
  top: *spine
  bottom: *spine
