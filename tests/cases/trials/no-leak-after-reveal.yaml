variant: Case
extends: _game.yaml
# flags: --strict
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 2)
      reveal(p.hand[0])
    ask(turn)
choices:
  turn:
    lay:
      text: Lay {card} against {me.next.hand[0].value}
# _game.yaml:16:3 note one-player-asked
