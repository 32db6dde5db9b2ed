variant: Case
deck: _finds.yaml
players: 2
zones: {pile: {}}
rules:
  play: say("{me.faction}")
  #              ^ error unknown-name: in a game without factions
