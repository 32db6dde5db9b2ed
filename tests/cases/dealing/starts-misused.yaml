variant: Case
extends: _game.yaml
zones:
  pile: {starts: [fnids, coins]}
  #               ^ error unknown-name: no deck called `fnids`
  #               help: did you mean `finds`?
  #                      ^ error unknown-name: one of the `pieces`
  cloud: {starts: weather}
  #               ^ error name-clash: already starts in `sky`
  hand: {starts: finds}
  #              ^ error type-mismatch: `hand` is several zones
