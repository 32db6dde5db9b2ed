# A deck that has no styles has no tags either.
# flags: --strict
deck: Potions
cards: [{name: Fizz}]
front: [{text: <b>A</b>, box: safe}]
