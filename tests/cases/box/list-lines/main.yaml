extends: ../_game.yaml
factions:
  rush: {cards: rush.txt, into: library}
# rush.txt:1:1 error unknown-card: `Creatures`
#   help: heading
# rush.txt:3:3 error unknown-card: `Deluje`
#   fix: 2 Deluge
# rush.txt:4:1 error unknown-card: `Deluge 2`
#   help: `2x Deluge`
# rush.txt:5:1 error unknown-card: `3, Deluge`
#   help: `3x Deluge`
# rush.txt:6:1 error bad-list: may be 1 of `2 Cinder Pup` or 2 of `Cinder Pup`
#   help: `1x pair` or `2x cinder-pup`
# rush.txt:7:3 error bad-list: more than one card
#   help: `twin` or `twin-2`
# rush.txt:8:1 error bad-list: never in play
# rush.txt:9:1 warning no-copies
