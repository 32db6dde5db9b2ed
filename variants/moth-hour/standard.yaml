variant: Moth Hour
about: Fly from flower to flower in a garden at night. Keep to one kind for seeds, or gather all four for a posy.
deck:
  flowers: ../../decks/moth-hour/flowers.yaml
  skies: ../../decks/moth-hour/skies.yaml
  moths: ../../decks/moth-hour/moths.yaml
  markers: ../../decks/moth-hour/markers.yaml
pieces:
  seeds: ../../decks/moth-hour/seeds.yaml
  mat: ../../decks/moth-hour/mat.yaml
players: 2..4

factions:
  hawk: {cards: [hawk, hawk-marker], into: moth, about: Flies diagonally too}
  luna: {cards: [luna, luna-marker], into: moth, about: Gains more by pollinating}
  tiger: {cards: [tiger, tiger-marker], into: moth, about: Pounces over one bed}
  emperor: {cards: [emperor, emperor-marker], into: moth, about: Gains more from posies}
  ermine: {cards: [ermine, ermine-marker], into: moth, about: Pollinates by number too}
  brimstone: {cards: [brimstone, brimstone-marker], into: moth, about: Climbs to ever richer flowers}
faction_rules:
  a moth and then its marker: >
    [c.deck for c in cards] == ["moths", "markers"] and cards[0].species == cards[1].species

options:
  hours: {default: 8, range: 1..9, about: Turns that each player takes}
  pollen_seeds: {default: 3, range: 1..5, about: Seeds for pollinating}
  posy_points: {default: 6, range: 0..10, about: Points for each posy}

zones:
  pile: {starts: flowers, see: none, stack: true}
  box: {starts: skies, see: none, stack: true}
  night: {see: none, stack: true}
  coming: {see: all}
  sky: {see: all, stack: true}
  garden: {see: all, columns: 4}      # twelve beds, each with a flower or a moth's marker
  moth: {per: player, see: all}
  trail: {per: player, see: all}

state:
  seeds: {per: player, start: 0}

rules:
  play: |
    set_up()
    while len(coming) > 0:
      new_hour()
      for p in players:
        ask(turn, by=p)

  set_up: |
    shuffle(pile)
    deal(pile, garden, 12)
    shuffle(box)
    deal(box, night, hours)
    deal(night, coming)
    for p in reversed(players):
      p.seeds = moth_of(p).start_seeds
      say("{p} is the {moth_of(p)}. {moth_of(p).text}")
      ask(arrival, by=p)

  new_hour: |
    deal(coming, sky)
    deal(night, coming)
    say("This hour, {sky.top}. {sky.top.text}")
    sky.top.at_once()

  fly_to(flower): |
    me.seeds += seeds_for(flower)
    bed = flower.index
    move(pile.top, garden, at=marker(me).index)
    move(marker(me), garden, at=bed)
    move(flower, me.trail)

  replant(flower): |
    bed = flower.index
    move(flower, pile, at=0)
    move(pile.top, garden, at=bed)

  # Your moth and the sky bend the rules through fields of the same names.
  in_reach(flower): >
    across(flower, marker(me)) == 0 or down(flower, marker(me)) == 0
    or moth_of(me).reaches(flower) or sky.top.reaches(flower)
  pollinates(flower): flower.kind == me.trail.top.kind or moth_of(me).pollinates_too(flower)
  seeds_for(flower): |
    pollen = pollen_seeds if pollinates(flower) else 0
    return max(-me.seeds, pollen + moth_of(me).gives(flower) + sky.top.gives(flower))

  held(kind): count(c for c in me.trail if c.kind == kind)
  posies: min(held(k) for k in values(kind))

  moth_of(p): p.moth[0]
  marker(p): first(c for c in garden if c.home == p)
  flowers: "[c for c in garden if c.deck == 'flowers']"
  row(card): card.index // 4 + 1
  column(card): card.index % 4 + 1
  across(a, b): abs(column(a) - column(b))
  down(a, b): abs(row(a) - row(b))
  beds_crossed(flower): |
    x, y = across(flower, marker(me)), down(flower, marker(me))
    return max(x, y) - 1 if x == 0 or y == 0 or x == y else 0

  # For the strategy: the richest flower of this one's kind that could be reached from its bed.
  onward(flower): >
    max((c.nectar for c in garden if c.kind == flower.kind and c != flower
         and (across(c, flower) == 0 or down(c, flower) == 0
              or (me.faction == "hawk" and across(c, flower) == down(c, flower)))), default=0)

choices:
  arrival:
    settle:
      text: Settle on {flower} (row {row(flower)}, column {column(flower)})
      pick: flower in flowers()
      do: |
        move(me.moth.top, garden, at=flower.index)
        move(flower, me.trail)
  turn:
    fly:
      text: Fly to {flower} (row {row(flower)}, column {column(flower)}), seeds {'+' if seeds_for(flower) >= 0 else ''}{seeds_for(flower)}
      pick: flower in flowers()
      when: in_reach(flower)
      do: fly_to(flower)

score:
  nectar: sum(c.nectar for c in me.trail)
  seeds: me.seeds
  posies: posies() * (posy_points + moth_of(me).posy_bonus())
tiebreak: [-me.seat]      # makes up for settling last

bots:
  forager:   # takes points now, with an eye to pollinating next and to its posies
    arrival.settle: 2 * flower.nectar + onward(flower)
    turn.fly: >
      4 * (flower.nectar + seeds_for(flower)) + 2 * onward(flower)
      + (posy_points + moth_of(me).posy_bonus() if held(flower.kind) == posies() else 0)

expect:
  any moth can win a duel:
    players: 2
    bots: forager
    games: 9000
    faction_win_rate: 44%..56%
    seat_gap: 0%..8%
  any moth can win at a full table:
    players: 4
    bots: forager
    games: 7200
    faction_win_rate: 19%..31%
    seat_gap: 0%..8%

table:
  box: {hide: true}
  pile: {label: flowers, row: 1}
  night: {row: 1}
  coming: {row: 1}
  sky: {row: 1}
  garden: {row: 2}

rulebook:
  Setting up: |
    1. Each player chooses a moth, and takes its card, its round marker and the seeds that it starts with.
    2. Shuffle the flowers, and lay one face up on each of the twelve beds. Put the rest face down on
       *Flowers*. This is the pile.
    3. Shuffle the skies. Put {hours} face down on *Night*, and the rest back in the box, unseen. Turn up
       the top one on *Coming*.
    4. Choose a first player. Starting with the **last** player and going anticlockwise, each takes any one
       flower, and settles their marker on its bed. This is no flight, and earns no seeds.

    The flowers that you take are your **trail**. Keep them face up in a row, so that all can see your last.
  An hour: |
    The night has {hours} hours. To begin each, move the sky from *Coming* onto *This hour*, and turn up the
    next, if any is left. Only the top sky on *This hour* counts. If it says *At once*, do that now. Otherwise
    it holds for everyone's turn.

    Then each player takes one turn, clockwise from the first player.
  Your turn: |
    1. **Fly** your marker to any flower in its row or its column. You may fly over flowers and moths.
    2. **Pollinate.** If that flower is of the same kind as your last, take {pollen_seeds} seeds.
    3. Do what your moth and the sky say about this flight.
    4. **Take** the flower for your trail, and fill the bed that you left from the pile.

    Make change from the seed tokens whenever you like.
  Dawn: |
    After the last hour, add up:

    - the **nectar** of your flowers, which is the number in each drop;
    - your **seeds**;
    - {posy_points} points for each **posy**: a jasmine, a primrose, a campion and a phlox from anywhere in your
      trail. No flower counts in two posies.

    The highest total wins. Of tied players, the one who is earliest in turn order wins.
  Fine points: |
    - You pollinate at most once in a turn.
    - Under *Bats*, take the seeds that your flight earns before you lose any.
    - Under *Full moon*, a flight that follows no row, column or diagonal crosses no beds.
    - *Snails* eat once. Refill the beds row by row; a new flower with 1 nectar stays.

# Most tests lay out this garden, from the unshuffled pile:
#   jasmine 1    jasmine 2    jasmine 4   primrose 1
#   primrose 2   primrose 4   campion 1   campion 2
#   campion 4    phlox 1      phlox 2     phlox 4
tests:
  a moth flies along its row or column, over moths but not onto them:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[0])
      ask(arrival)
      answer("settle", garden[1])
      ask(arrival, by=me.next)
      assert [c.index for c in garden if legal(turn, "fly", c)] == [2, 3, 4, 8]
  a flight pollinates, takes the flower and fills the bed that was left:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[0])
      ask(arrival)
      fresh = pile.top
      answer("fly", garden[2])
      ask(turn)
      assert me.seeds == pollen_seeds and me.trail.top.id == "jasmine-4"
      assert garden[0] == fresh and garden[2] == marker(me) and len(garden) == 12
      answer("fly", garden[0])
      ask(turn)
      assert me.seeds == pollen_seeds and garden[0] == marker(me) and garden[1].id == "jasmine-2"
  the hawk moth flies diagonally too:
    factions: [hawk, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[0])
      ask(arrival)
      assert [c.index for c in garden if legal(turn, "fly", c)] == [1, 2, 3, 4, 5, 8, 10]
  the luna moth takes one more seed for pollinating:
    factions: [luna, hawk]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[0])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [1, 3]] == [pollen_seeds + 1, 0]
  the tiger moth takes two seeds for crossing exactly one bed:
    factions: [tiger, hawk]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[8])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [9, 10, 11, 4, 0]] == [0, 2, 0, 0, 2]
  the ermine moth pollinates by nectar too, but only once:
    factions: [ermine, hawk]
    do: |
      move(pile[::4], garden)
      move(card_named("warm-air"), sky)
      answer("settle", garden[0])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [1, 3, 4]] == [pollen_seeds + 2, pollen_seeds + 2, 0]
      assert seeds_for(first(c for c in pile if c.id == "jasmine-1")) == pollen_seeds + 2
  the brimstone moth takes two seeds for a richer flower:
    factions: [brimstone, hawk]
    do: |
      move(pile[::4], garden)
      move(card_named("snails"), sky)
      answer("settle", garden[10])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [2, 6, 8]] == [2, 0, 2]
      assert seeds_for(garden[7]) == 0
  a flower is in one posy at most, and the emperor moth's are worth three more:
    factions: [emperor, hawk]
    do: |
      for p in players:
        for k in values(kind):
          move([c for c in pile if c.kind == k][:1 if k == "phlox" else 2], p.trail)
      nectar = [sum(c.nectar for c in p.trail) for p in players]
      assert score(me) == nectar[0] + posy_points + 3 and score(me.next) == nectar[1] + posy_points
  each scent pays for its own kind:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      answer("settle", garden[0])
      ask(arrival)
      for scented in [c for c in box if c.scent != none]:
        move(scented, sky)
        for c in flowers():
          assert seeds_for(c) - (pollen_seeds if c.kind == "jasmine" else 0) == (2 if c.kind == scented.scent else 0)
  under a full moon every flower is in reach, and a crooked flight crosses no bed:
    factions: [tiger, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("full-moon"), sky)
      answer("settle", garden[0])
      ask(arrival)
      assert [c.index for c in garden if legal(turn, "fly", c)] == list(range(1, 12))
      assert [seeds_for(garden[i]) for i in [6, 10]] == [0, 2]
  warm air pays for pollinating:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("warm-air"), sky)
      answer("settle", garden[0])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [1, 3]] == [pollen_seeds + 2, 0]
  a tailwind pays for each bed crossed, diagonally too:
    factions: [hawk, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("tailwind"), sky)
      answer("settle", garden[8])
      ask(arrival)
      assert [seeds_for(garden[i]) for i in [9, 10, 11, 0, 2]] == [0, 2, 4, 2, 2]
  a shower pays in the corners:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("shower"), sky)
      answer("settle", garden[4])
      ask(arrival)
      assert [c.index for c in flowers() if sky.top.gives(c) > 0] == [0, 3, 8, 11]
      assert seeds_for(garden[8]) == 3
  fireflies pay beside another moth:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("fireflies"), sky)
      answer("settle", garden[0])
      ask(arrival)
      answer("settle", garden[7])
      ask(arrival, by=me.next)
      assert [c.index for c in flowers() if sky.top.gives(c) > 0] == [3, 6, 11]
      assert seeds_for(garden[3]) == 2
  bats take three seeds at a rich flower, or all there are:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(card_named("bats"), sky)
      answer("settle", garden[0])
      ask(arrival)
      me.seeds = 5
      assert [seeds_for(garden[i]) for i in [2, 4, 8]] == [pollen_seeds - 3, 0, -3]
      me.seeds = 2
      answer("fly", garden[8])
      ask(turn)
      assert me.seeds == 0
  snails eat each flower with one nectar, once:
    factions: [emperor, luna]
    do: |
      move(pile[::4], garden)
      move(first(c for c in pile if c.id == "phlox-1"), pile)
      move(card_named("snails"), coming)
      new_hour()
      assert [c.nectar for c in garden] == [1, 2, 4, 5, 2, 4, 5, 2, 4, 4, 2, 4]
      assert [c.id for c in pile[:4]] == ["phlox-1", "campion-1", "primrose-1", "jasmine-1"]
  a falling star helps all who have the fewest seeds:
    players: 3
    do: |
      for p in players:
        p.seeds = [1, 2, 1][p.seat]
      move(card_named("falling-star"), coming)
      new_hour()
      assert [p.seeds for p in players] == [4, 2, 4]
