variant: Box
deck: {heroes: _heroes.yaml, main: _main.yaml}
pieces: {coins: _coins.yaml}
players: 2
zones: {pile: {}, library: {per: player}}
rules: {play: "move(pile, players[0].library)"}
