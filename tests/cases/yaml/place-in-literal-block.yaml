extends: _game.yaml
rules:
  play: |
    say("é")

    if true:
      ask(trun)
    #     ^ error unknown-name
