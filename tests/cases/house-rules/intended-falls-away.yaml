# The parent's card, action and score are all gone, and with them what it said of them.
extends: _intends.yaml
cards: {remove: id == "red-3"}
choices: {turn: {pass: remove}}
score: remove
wins: sum(worth(c) for c in me.won) > 1
intended: blue-3
