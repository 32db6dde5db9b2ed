variant: Bric-a-Brawl
about: While the house sleeps, its rooms go to war. Break your rival's nerve before dawn.
deck: {cards: ../../decks/bric-a-brawl/deck.yaml, tokens: ../../decks/bric-a-brawl/tokens.yaml}
pieces: {trackers: ../../decks/bric-a-brawl/tracker.yaml}
players: 2

factions:
  kitchen: {cards: lists/kitchen.txt, into: pile, about: Strikes early and rattles the nerves}
  attic: {cards: lists/attic.txt, into: pile, about: Is at its worst when things break}
  bathroom: {cards: lists/bathroom.txt, into: pile, about: Trips up attackers and sends them back}
  shed: {cards: lists/shed.txt, into: pile, about: Fills the floor and makes it grow}

faction_rules:
  eighteen cards: len(cards) == 18
  at most two of a card: all(count(d for d in cards if d.id == c.id) <= 2 for c in cards)
  one room and the hall: len(distinct(c.room for c in cards if c.room != "hall")) == 1
  no tokens: all(c.deck != "tokens" for c in cards)

options:
  full_nerve: {default: 20, range: 10..25, about: Nerve that each player starts with}
  dawn: {default: 6, range: 4..8, about: The last hour of the night}
  hand_size: {default: 4, range: 3..7, about: Cards drawn before the first hour}
  floor_size: {default: 5, range: 3..6, about: The most things on one floor}

zones:
  spares: {starts: tokens, see: none, stack: true}   # for printing; `create` makes its own copies
  pile: {per: player, see: none, stack: true}
  hand: {per: player, see: owner}
  traps: {per: player, see: owner}
  floor: {per: player, see: all}
  bin: {per: player, see: all}

state:
  hour: 0
  stopped: false
  first_to_rest: none
  nerve: {per: player, start: 0}
  ticks: {per: player, start: 0}
  resting: {per: player, start: false}
  damage: {per: card, start: 0, reset: on_move}
  growth: {per: card, start: 0, reset: on_move}
  sideways: {per: card, start: false, reset: on_move}

rules:
  play: |
    for p in players:
      p.nerve = full_nerve
      shuffle(p.pile)
      deal(p.pile, p.hand, hand_size)
    while hour < dawn:
      chime()
      while not me.resting:
        ask(turn)
        if not me.next.resting:
          me = me.next
      me = first_to_rest

  chime: |
    hour += 1
    say("The clock strikes {hour}")
    for _ in players:
      me.ticks, me.resting = hour, false
      draw(1)
      for thing in me.floor:
        thing.sideways = false
        thing.on_chime()
      me = me.next

  auras(thing, gift): count(ally for ally in thing.zone if ally != thing and ally.aura == gift)
  attack_of(thing): thing.attack + thing.growth + auras(thing, "attack")
  health_of(thing): thing.health + thing.growth
  health_left(thing): health_of(thing) - thing.damage
  tough(thing): ("tough" in thing.keywords or auras(thing, "tough") > 0)
  guarding(thing): ("guard" in thing.keywords and not thing.sideways)
  can_attack(thing): not thing.sideways and attack_of(thing) > 0
  unhindered(thing): >
    "sneak" in thing.keywords or not any(guarding(enemy) for enemy in me.next.floor)

  pay_for(card, zone): |
    me.ticks -= card.cost
    move(card, zone)
    card.on_play()

  gets_through(attacker): |
    attacker.sideways = true
    stopped = false
    if len(me.next.traps) > 0:
      ask(reaction(attacker), by=me.next)
    return attacker in me.floor and not stopped

  hurt(things, n): |
    for thing in things:
      dealt = max(0, n - 1) if tough(thing) else n
      thing.damage += dealt
      say("{thing} takes {dealt} damage")
    later(sweep_up())

  smash(thing): |
    thing.damage = health_of(thing)
    later(sweep_up())

  sweep_up: |   # things break together, and only those still standing answer
    for _ in players:
      broken = [thing for thing in me.floor if health_left(thing) <= 0]
      for thing in broken:
        leave(thing, me.bin)
      for thing in broken:
        later(thing.on_break())
        for ally in me.floor:
          later(ally.on_ally_break(thing))
      me = me.next

  leave(thing, zone): |
    if thing.deck == "tokens":
      destroy(thing)
    else:
      move(thing, zone)

  # The words that cards' effects use.
  draw(n): deal(me.pile, me.hand, n)
  send_back(thing): leave(thing, thing.owner.hand)
  scare(n): |
    me.next.nerve -= n
    say("{me.next} loses {n} nerve")
    if me.next.nerve <= 0:
      stop()
  make(token): |
    if len(me.floor) < floor_size:
      create(token, me.floor)
  hit(n): |
    if len(me.next.floor) > 0 and n > 0:
      hurt([choose(me.next.floor, "Deal {n} damage to an enemy")], n)
  trip: |
    upright = [enemy for enemy in me.next.floor if not enemy.sideways]
    if len(upright) > 0:
      enemy = choose(upright, "Turn an enemy sideways")
      enemy.sideways = true
  blow(most): |
    light = [enemy for enemy in me.next.floor if enemy.cost <= most]
    if len(light) > 0:
      send_back(choose(light, "Send back an enemy"))
  water: |
    thing = choose(me.floor, "Grow one of your things")
    thing.growth += 1
  reflect: |
    seen = [thing for p in players for thing in p.floor if thing.on_play != none and thing.id != "mirror"]
    if len(seen) > 0:
      choose(seen, "Repeat a thing's effect").on_play()

choices:
  turn:
    play:
      text: Play {thing} {thing.attack}/{thing.health} for {thing.cost}
      pick: thing in me.hand
      when: thing.kind == "thing" and thing.cost <= me.ticks and len(me.floor) < floor_size
      do: |
        pay_for(thing, me.floor)
        if "quick" in thing.keywords:
          ask(turn)
    trick:
      text: "Play {card} for {card.cost}: {card.text}"
      pick: card in me.hand
      when: card.kind == "trick" and card.cost <= me.ticks
      do: pay_for(card, me.bin)
    set:
      text: Set {trap} for 1
      pick: trap in me.hand
      when: trap.kind == "trap" and me.ticks >= 1
      do: |
        me.ticks -= 1
        move(trap, me.traps)
    fight:
      text: Fight {enemy} {attack_of(enemy)}/{health_left(enemy)} with {thing} {attack_of(thing)}/{health_left(thing)}
      pick: thing in me.floor, enemy in me.next.floor
      when: can_attack(thing) and (unhindered(thing) or guarding(enemy))
      do: |
        if gets_through(thing) and enemy in me.next.floor:
          hurt([enemy], attack_of(thing))
          if not enemy.sideways:
            hurt([thing], attack_of(enemy))
    raid:
      text: Raid with {thing} for {attack_of(thing)}
      pick: thing in me.floor
      when: can_attack(thing) and unhindered(thing)
      do: |
        if gets_through(thing):
          scare(attack_of(thing))
    rest:
      text: Rest until the next hour
      do: |
        me.resting = true
        if not me.next.resting:
          first_to_rest = me
  reaction(attacker):
    spring:
      text: "Spring {trap} on {attacker}: {trap.text}"
      pick: trap in me.traps
      do: |
        move(trap, me.bin)
        trap.on_spring(attacker)
    wait: {text: "Let {attacker} pass"}

score: {nerve: me.nerve}
tiebreak: [me == first_to_rest]
measures:
  hours: hour
  knockout: any(p.nerve <= 0 for p in players)

bots:
  brawler:   # spends its ticks, takes the fights that it wins, and raids with the rest
    turn.play: 10 + thing.cost
    turn.trick: 9 if len(me.next.floor) > 0 else -1
    turn.set: 10
    turn.fight: 5 + enemy.cost - thing.cost // 2 if attack_of(thing) >= health_left(enemy) else -1
    turn.raid: 5
    reaction.spring: 1

table:
  spares: {hide: true}
  stopped: {hide: true}
  first_to_rest: {hide: true}
  pile: {label: deck}
  floor: {as: row}
  bin: {as: pile}

rulebook:
  Setting up: |
    Each player picks a room and takes its 18 cards, a tracker and some coins. Put a coin on {full_nerve} **nerve**, and keep two more for the hour and your ticks.
    Shuffle your cards into a pile, and draw {hand_size}. Keep the tokens to one side. Whoever went to bed last starts the first hour.

    Your **things** stand in front of you, on your **floor**, which has room for {floor_size}. To each of them, your other things
    are **allies** and your rival's things are **enemies**. A card shows its cost on the clock, its attack in the burst
    and its health in the heart.
  An hour: |
    The night has {dawn} hours. When the clock strikes, each player does this, beginning with the one who starts the hour:

    1. Set your **ticks** to the hour: 1 at one o'clock, 2 at two, and so on. Ticks do not keep.
    2. Draw a card.
    3. Stand your things upright, and do what they say under "Each hour".

    Then take turns until you are both resting.
  A turn: |
    Do **one** of these:

    - **Play** a thing or a trick, and pay its cost in ticks. A thing stands upright on your floor, and may attack from your next turn on. A trick does what it says and goes to your bin.
    - **Set a trap** face down, for 1 tick.
    - **Raid** with an upright thing. Turn it sideways, and your rival loses nerve equal to its attack.
    - **Fight** an enemy with an upright thing. Turn yours sideways, and it deals its attack as damage. An upright enemy hits back at the same time. *A sideways one does not.*
    - **Rest.** You take no more turns this hour, and your rival takes as many as they like. The first to rest starts the next hour.

    Raids and fights are **attacks**. A thing with 0 attack cannot make one.
  Traps: >
    When an enemy attacks, you may spring one of your traps before any harm is done, even while you rest. Do what it says, and bin it.
    The attack then goes on, unless it was stopped or the attacker or its target has left the floor. Either way, the attacker stays sideways.
  Damage and breaking: |
    Mark damage with coins on the card. It stays from hour to hour. Once a card or a fight has had its whole effect, every thing with as much
    damage as health **breaks** and goes to the bin. Then do what the broken things say under "When this breaks", and what those
    still standing say under "When an ally breaks". If that is the end of more things, they break in the same way.

    A thing that **grows** has 1 more attack and 1 more health: mark it with a button. A thing that leaves the floor loses its damage and its growth.
  Order of effects: >
    Whoever played, attacked or sprang the trap goes first. Take your broken things from the oldest to the newest: for each, do its own effect
    and then its allies', oldest first. Always do as much of an effect as you can.
  Keywords: |
    - **Guard.** While you have an upright Guard, enemies may not raid, and may fight only your upright Guards.
    - **Quick.** After you play it, take another turn.
    - **Sneak.** It ignores Guards.
    - **Tough.** Any damage to it is 1 less. Being Tough twice is no better.
  Tokens: >
    To **make** a token, stand it upright on your floor, if there is room. It is a thing that costs 0, and it breaks like any other. It never goes
    to a bin or a hand, but back to the side. Toast and Seedling are 1/1, Moth is 1/1 with Sneak, and Bubble is 0/1 with Guard. If you run out, use anything.
  Dawn: >
    A player who has no nerve left loses at once. Otherwise, after hour {dawn}, the player with more nerve wins. If you are level, the first to rest
    in that hour wins.
  Your own list: Take 18 cards from one room and the hall, with at most two of any card and no tokens.

tests:
  the clock gives ticks and a card, and stands things up: |
    kettle = create("kettle", me.floor)
    kettle.sideways = true
    hour, me.ticks, me.next.nerve = 2, 2, 9
    chime()
    assert me.ticks == 3 and len(me.hand) == 1 and not kettle.sideways and me.next.nerve == 7
  the night ends at dawn:
    options: {dawn: 4}
    do: |
      for _ in range(8):
        answer("rest")
      play()
      assert hour == 4 and first_to_rest == players[0]
  a card costs ticks, and a thing needs room: |
    toaster = create("toaster", me.hand)
    me.ticks = 2
    assert not legal(turn, "play", toaster)
    me.ticks = 3
    assert legal(turn, "play", toaster)
    for _ in range(floor_size + 1):
      make("toast")
    assert len(me.floor) == floor_size and not legal(turn, "play", toaster)
  a raid costs the rival nerve, and turns the raider: |
    spoon = create("teaspoon", me.floor)
    me.next.nerve = 5
    answer("raid", spoon)
    ask(turn)
    assert me.next.nerve == 5 - spoon.attack and not legal(turn, "raid")
  the first to rest is remembered: |
    for p in [me.next, me]:
      answer("rest")
      ask(turn, by=p)
    assert first_to_rest == me.next
  only an upright enemy hits back: |
    tub = create("bathtub", me.next.floor)
    one, two = create("toast", me.floor), create("toast", me.floor)
    answer("fight", one, tub)
    ask(turn)
    tub.sideways = true
    answer("fight", two, tub)
    ask(turn)
    assert tub.damage == 2 and list(me.floor) == [two]
  an upright guard draws attacks, except from a sneak: |
    toast, moth = create("toast", me.floor), create("moth", me.floor)
    guard, duck = create("umbrella", me.next.floor), create("rubber-duck", me.next.floor)
    assert legal(turn, "fight", toast, guard) and legal(turn, "raid", moth)
    assert not legal(turn, "fight", toast, duck) and not legal(turn, "raid", toast)
    guard.sideways = true
    assert legal(turn, "raid", toast)
  a quick thing gives another turn: |
    spoon = create("teaspoon", me.hand)
    me.ticks, me.next.nerve = 1, 9
    answer("play", spoon)
    answer("raid", spoon)
    ask(turn)
    assert spoon.sideways
  auras help allies only, and only while they stand: |
    gnome, barrow = create("gnome", me.floor), create("wheelbarrow", me.floor)
    assert attack_of(gnome) == gnome.attack and attack_of(barrow) == barrow.attack + 1
    hurt([gnome, barrow], 2)
    assert gnome.damage == 1 and barrow.damage == 2
    send_back(gnome)
    assert attack_of(barrow) == barrow.attack
  a trap is sprung out of turn, and a thing sent back is as new: |
    horse = create("rocking-horse", me.floor)
    horse.damage, horse.growth = 1, 1
    me.next.nerve, me.next.resting = 9, true
    answer("raid", horse)
    answer("spring", create("plughole", me.next.traps))
    ask(turn)
    assert horse in me.hand and horse.damage == 0 and horse.growth == 0 and me.next.nerve == 9
  an attacker that a trap breaks does no harm, and a trap may be kept: |
    one, two = create("toast", me.floor), create("toast", me.floor)
    rake = create("rake", me.next.traps)
    me.next.nerve = 9
    answer("raid", one)
    answer("wait")
    ask(turn)
    answer("raid", two)
    answer("spring", rake)
    ask(turn)
    assert me.next.nerve == 8 and two.zone == none and rake in me.next.bin
  a banana skin stops one attack: |
    toast = create("toast", me.floor)
    me.nerve, me.next.nerve = 9, 9
    answer("raid", toast)
    answer("spring", create("banana-skin", me.next.traps))
    ask(turn)
    assert me.nerve < 9 and me.next.nerve == 9 and toast.sideways
  a mirror repeats a rival's effect for its own player: |
    me.ticks = 6
    answer("play", create("mirror", me.hand))
    answer(create("toaster", me.next.floor))
    ask(turn)
    assert [thing.id for thing in me.floor] == ["mirror", "toast"] and len(me.next.floor) == 1
  a mirror does not repeat a mirror: |
    me.ticks = 6
    create("mirror", me.next.floor)
    answer("play", create("mirror", me.hand))
    ask(turn)
  things that break together do not mourn each other: |
    me.ticks, me.nerve = 6, 9
    hurt_one, sound_one = create("gramophone", me.next.floor), create("gramophone", me.next.floor)
    hurt_one.damage = hurt_one.health - 1
    create("moth", me.next.floor)
    answer("play", create("lawnmower", me.hand))
    ask(turn)
    assert list(me.next.floor) == [sound_one] and me.nerve == 7
  a trunk makes a moth for a card, but not for a token: |
    trunk, doll = create("steamer-trunk", me.floor), create("china-doll", me.floor)
    me.ticks = 6
    answer("trick", create("clear-out", me.hand))
    answer(doll)
    ask(turn)
    assert me.floor.top.id == "moth" and len(me.hand) == 1
    answer("trick", create("clear-out", me.hand))
    answer(me.floor.top)
    ask(turn)
    assert list(me.floor) == [trunk]
  one breakage sets off the next, back and forth across the table: |
    mine = [create(id, me.floor) for id in ["stern-portrait", "moth", "moth"]]
    theirs = [create(id, me.next.floor) for id in ["stern-portrait", "moth", "moth"]]
    theirs[1].sideways = true
    answer("fight", mine[1], theirs[1])
    for target in [mine[1], theirs[2], mine[2], theirs[0]]:
      answer(target)
    ask(turn)
    assert len(me.floor) == 1 and len(me.next.floor) == 1 and theirs[0].damage == 1
  a hair dryer reaches only cheap things, and a token that is sent back vanishes: |
    tub, toast = create("bathtub", me.next.floor), create("toast", me.next.floor)
    answer(toast)
    create("hair-dryer", me.floor).on_play()
    assert toast.zone == none and len(me.next.hand) == 0
    me.floor.top.on_play()
    assert tub in me.next.floor
  a toothbrush turns a guard, and opens the way: |
    brush = create("toothbrush", me.floor)
    answer(create("sponge", me.next.floor))
    brush.on_play()
    assert legal(turn, "raid", brush)
  a broken ally stands a rocking horse up, and makes a trowel grow: |
    horse, trowel = create("rocking-horse", me.floor), create("trowel", me.floor)
    horse.sideways = true
    answer("fight", create("toast", me.floor), create("umbrella", me.next.floor))
    ask(turn)
    assert can_attack(horse) and attack_of(trowel) == trowel.attack + 1 and health_left(trowel) == trowel.health + 1
  a mousetrap breaks a cheap thing, however tough: |
    create("wheelbarrow", me.floor)
    me.next.nerve = 9
    for attacker in [create("wellington", me.floor), me.floor[0]]:
      answer("raid", attacker)
      answer("spring", create("mousetrap", me.next.traps))
      ask(turn)
    assert [thing.id for thing in me.floor] == ["wheelbarrow"] and me.next.nerve == 9 - me.floor[0].attack

expect:
  no room runs away with it: {bots: brawler, games: 2400, faction_win_rate: 35%..65%, moves: 40..80}
