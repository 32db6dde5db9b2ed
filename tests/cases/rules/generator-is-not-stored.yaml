# 52 times 13 pairs are more than a list holds.
deck: french
players: 1
zones: {pile: {}}
state: {pairs: 0}
rules:
  play: |
    for a, b in ((a, b) for a in pile for b in pile if a.suit == b.suit):
      pairs += 1
    assert pairs == 676
score: {pairs: pairs}
