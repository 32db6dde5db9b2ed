variant: Case
deck: french
players: 2
zones: {pile: {see: none}, table: {}}
state: {kept: [], mine: {per: player, start: []}}
rules:
  play: |
    shuffle(pile)
    deal(pile, table, 2)
    kept = [table[0], pile.top]
    kept[0] = table[1]
    me.mine = [table[0]]
    me.mine[0] = table[1]
    choose([1, 2], "Go on")
    kept = kept[1:]
    choose([1, 2], "Go on")
    move(kept + me.mine, table)
