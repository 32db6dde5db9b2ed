extends: _game.yaml
rules:
  play: |
    ask(turn)
    move(choose(pile, "Take another"), me.won)
intended: ["choose: Draw"]
#           ^ error unknown-name: no `choose` has the prompt "Draw"
#   help: as in "choose: Take another"
bots:
  keen:
    "choose: Take anohter": item.rank
#   ^ error unknown-name
#   help: did you mean "choose: Take another"?
