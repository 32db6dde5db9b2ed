deck: french
players: 1
zones: {pile: {}}
rules:
  play: pass
  spare(xs): |
    xs += xs * 2
    return xs[0]
# 6:3 warning never-used: the rule `spare`
score: {s: 1}
