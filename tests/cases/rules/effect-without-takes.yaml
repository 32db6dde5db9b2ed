variant: Case
extends: _game.yaml
rules:
  play: table.top.effect(me)
  #                      ^ error wrong-arguments: too many arguments
  #                        help: takes: [target]
