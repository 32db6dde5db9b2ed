variant: Habits from Python
extends: _game.yaml
rules:
  play: |
    inherited()
    grid = [[0, 0], [0, 0]]
    grid[0][1] = len(set(c.rank for c in pile))
    # 7:5 error read-only
    # help: `row[j] = x`
    #                ^ error unknown-name
    # help: write `distinct(xs)`
    table.append(pile.top)
    #     ^ error unknown-name
    # help: `move(card, zone)`
