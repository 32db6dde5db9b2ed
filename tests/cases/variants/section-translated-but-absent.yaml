extends: _game.yaml
rulebook:
  Taking: Take a card.
translations:
  ca:
    rulebook: {Takign: Agafeu una carta.}
#              ^ error unknown-entry
#   help: did you mean `Taking`?
