variant: Case
extends: _game.yaml
players: 2
rules:
  play: |
    for p in players:
      deal(pile, p.hand, 2)
      ask(turn, by=p)
# _deck.yaml:2:9 note never-in-play: `pip-1`, `pip-2`
