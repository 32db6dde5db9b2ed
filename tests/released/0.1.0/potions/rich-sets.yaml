variant: Potions with rich sets
extends: standard.yaml
options: {set_bonus: 5}
cards:
  add: [{name: Dragon Scale, kind: crystal, points: 6}]
  change: {where: id == "puffball", set: {count: 4}}
score:
  herbalist: 2 if count(c for c in me.basket if c.kind == "herb") >= 3 else 0
rulebook:
  Herbalist: Three herbs or more are worth 2 points.
expect: {no seat is much better than another: remove}
