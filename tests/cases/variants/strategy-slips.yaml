extends: _game.yaml
bots:
  keen:
    take: card.rank
#   ^ error bad-value
#   fix: turn.take: card.rank
    turn.tkae: card.rank
#        ^ error unknown-entry
#   help: did you mean `take`?
  greedy: {turn.take: 1}
# ^ error bad-name
