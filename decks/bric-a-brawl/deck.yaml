deck: Bric-a-Brawl
include: [look.yaml]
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
