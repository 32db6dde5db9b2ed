deck: french
players: 1
zones: {pile: {}}
rules:
  play: |
    say("{label(pile.top)} {sign()}, written {{me}}")
  label(card): |
    return "{card} of {card.suit}"
    #      ^ note braces-kept: `card` is not filled in
  sign: |
    return "{T}: add {2}"
score: {cards: len(pile)}
