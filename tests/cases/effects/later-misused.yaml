variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    later(total)
    #     ^ error wrong-arguments: `later` takes the call of a rule
    later(roll(6))
    #     ^ error wrong-arguments
    later(len(pile))
    #     ^ warning no-effect
    later(nite(1))
    #     ^ error unknown-name
    later(note(1, 2))
    #             ^ error wrong-arguments
    pile.top.on_hit(1)
    # 16:5 error wrong-arguments: is not given `by`
score:
  all: |
    later(note(1))
    # 20:5 error side-effect: `score` may only look
    return total
