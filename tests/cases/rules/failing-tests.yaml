variant: Case
extends: _game.yaml
tests:
  a false assertion shows both sides:
    do: assert len(pile) == 11
    #          ^ error assertion-failed: `len(pile)` is 12
  an answer is left over:
    do: answer(1)
    #   ^ error bad-answer: left over
  an answer is illegal:
    do: |
      answer(3)
      # 12:7 error bad-answer: not a legal move
      # help: 1; 2
      gold = choose([1, 2], "Which?")
  an answer is missing:
  # 16:3 error bad-answer: no answer
    do: gold = choose([1, 2], "Which?")
  the game stops:
  # 19:3 warning test-cut-short
    do: |
      stop()
      assert false
