variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    gold = of("bleu")
    #         ^ error impossible-value
    # help: "blue"
    # note: compared here
  of(k): count(c for c in pile if c.colour == k)
