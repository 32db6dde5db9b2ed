variant: Boo to a Goose
about: Send a beast after your neighbour's pies, whether you have that beast or not.
deck:
  beasts: ../../decks/boo-to-a-goose/beasts.yaml
  masks: ../../decks/boo-to-a-goose/masks.yaml
pieces: {pies: ../../decks/boo-to-a-goose/pies.yaml}
players: 2

options:
  most_claims: {default: 4, range: 1..5, about: Claims that may be made in a night}
  boo: {default: 1, range: 0..3, about: More pies at stake on a claim that answers another}
  forfeit: {default: 2, range: 0..5, about: More pies paid by whoever a doubt proves wrong}

zones:
  woods: {starts: beasts, see: none, stack: true}
  pegs: {starts: masks, see: all}
  lane: {see: all}
  hand: {per: player, see: owner}

state:
  gain: {per: player, start: 0}
  fate: {per: card, start: none}

rules:
  play: night()

  night: |
    shuffle(woods)
    for p in players:
      deal(woods, p.hand, 2)
    ask(opening)
    raid(me)

  # Settles the newest claim, after any that are piled on it. True if the claim stands.
  raid(raider): |
    mask, victim = lane.top, raider.next
    word = ask(reply(mask), by=victim)
    if word == "scare":
      if raid(victim):
        say("{raider}'s {mask.beast} runs off with nothing")
        mask.fate = "scared"
        return false
      word = ask(reply(mask), by=victim)
    if word == "believe":
      mask.fate = "believed"
      pay(victim, raider, stake(mask))
    elif has(raider, mask):
      say("{raider} does have a {mask.beast}")
      reveal(first(c for c in raider.hand if c.beast == mask.beast))
      mask.fate = "proved"
      pay(victim, raider, stake(mask) + forfeit)
    else:
      say("{raider} has no {mask.beast}")
      mask.fate = "unmasked"
      pay(raider, victim, stake(mask) + forfeit)
    return mask.fate != "unmasked"

  pay(payer, payee, n): |
    say("{payer} pays {payee} {n} {'pie' if n == 1 else 'pies'}")
    payer.gain -= n
    payee.gain += n

  stake(mask): mask.pies + (boo if mask.index > 0 else 0)
  has(p, mask): any(c.beast == mask.beast for c in p.hand)
  is_true(mask): has(players[(me.seat + mask.index) % len(players)], mask)

choices:
  opening:
    claim:
      text: Say "My {mask.beast} is after your pies", for {mask.pies}
      pick: mask in pegs
      do: move(mask, lane)
  reply(mask):
    believe:
      text: Believe in the {mask.beast}, and pay {stake(mask)}
    doubt:
      text: Doubt the {mask.beast}, with {stake(mask) + forfeit} at stake
    scare:
      text: Say "Boo! My {other.beast} scares your {mask.beast}", for {other.pies + boo}
      pick: other in pegs
      when: other.beast in mask.fears and mask == lane.top and len(lane) < most_claims
      do: move(other, lane)

score:
  pies: me.gain
play_for: score

measures:
  claims: len(lane)
  false_claims: count(m for m in lane if not is_true(m))
  doubted_claims: count(m for m in lane if m.fate in ["proved", "unmasked"])
  lies_caught: count(m for m in lane if m.fate == "unmasked")
  opened_with_a_lie: not is_true(lane[0])   # the opener can always tell the truth

bots:
  honest:    # never lies, and doubts only a beast of which it holds both
    opening.claim: mask.pies if has(me, mask) else -1
    reply.scare: 1 if has(me, other) else -1
    reply.doubt: 2 if all(c.beast == mask.beast for c in me.hand) else -1
  doubter:   # never lies, and doubts every claim
    opening.claim: mask.pies if has(me, mask) else -1
    reply.doubt: 1
  sly:       # lies now and then, and doubts a beast more readily if it holds one
    opening.claim: 2 if chance(10) else 1 if has(me, mask) else 0
    reply.scare: 2 if has(me, other) or chance(15) else -1
    reply.doubt: 1 if chance(70 if has(me, mask) else 25) else -1

expect:
  nights are short, and have both lies and doubts:
    bots: sly
    games: 2000
    moves: 2..5
    measures: {claims: 1.5..2.5, false_claims: 0.3..1, doubted_claims: 0.3..1}

table:
  woods: {row: 1}
  lane: {row: 1, as: row}
  pegs: {label: masks, row: 2}
  gain: {hide: true}

rulebook:
  The idea: >
    Pies are cooling on every windowsill, and there are beasts in the woods. You know which two are
    yours. Your neighbour knows only what you tell them.
  Setting up: >
    Give everyone the same number of pies, and lay the masks face up within reach. Whoever last ate pie opens.
  Night falls: >
    Shuffle the beasts, of which there are two of each kind, and deal two to each player. Look at yours in
    secret, and leave the rest unseen.
  A claim: |
    To open, put any mask in the middle and tell the player on your left: *"My fox is after your
    pies."* **It need not be true.** The pies on the mask are at stake. That player does one of these:

    - **Believe it**, and pay you the stake. The claim stands.
    - **Doubt it.** If you can, show that beast and take it back: the claim stands, and they pay you the
      stake and {forfeit} more. If you cannot, show nothing: the claim falls, and you pay them as much.
    - **Say boo.** They take a free mask of a beast that yours fears, and lay it next in the row: *"Boo! My
      goose scares your fox."*
  Boo!: >
    A boo is a new claim, and need not be true either. Its stake is the pies on its mask and {boo} more,
    and it goes after the pies of the player on the left of whoever made it. With two players, that is you
    again. That player believes it, doubts it, or says boo in turn, up to {most_claims} claims in the row.
  Back down the row: |
    Once a claim is believed or doubted, nobody may say boo any more. Go back along the row, from the newest
    claim to the oldest, and turn each mask over as you settle it.

    - If the claim after it **stands**, this beast is scared off. Nobody pays, or asks whether it was real.
    - If the claim after it **fell or was scared off**, this beast is still at the window. The player whom it
      was after must now believe it or doubt it.
  An example: >
    You hold a cat and a mouse, and claim a fox. Your rival says boo with a goose, and you say boo with your
    mouse. They doubt it, so you show it, and they pay you. Your mouse stands, and their goose is scared
    off. That leaves your fox at their window. Will they dare to doubt you twice?
  The end: >
    The night is over when every mask in the row is settled, and whoever has most pies wins. One night is a
    quick wager for two. For a whole game, or for up to four players, play *Bare Larders*: a run of nights,
    in which you take turns to open.

tests:
  a believed claim is paid, true or not:
    do: |
      move(card_named("bear-mask"), lane)
      answer("believe")
      assert raid(me)
      assert me.gain == 4 and me.next.gain == -4
  whoever a doubt proves wrong pays the forfeit too:
    do: |
      move(card_named("fox-mask"), lane)
      answer("doubt")
      assert not raid(me) and me.gain == -3 - forfeit
      move(card_named("fox"), me.hand)
      answer("doubt")
      assert raid(me) and me.gain == 0
  a boo needs a free mask of a beast that is feared:
    do: |
      bear, goose, mouse = card_named("bear-mask"), card_named("goose-mask"), card_named("mouse-mask")
      move(bear, lane)
      assert [m for m in pegs if legal(reply(bear), "scare", m)] == [mouse, goose]
      move(mouse, lane, at=0)
      assert [m for m in pegs if legal(reply(bear), "scare", m)] == [goose]
      assert not legal(reply(mouse), "scare")
  the row has a limit:
    options: {most_claims: 2}
    do: |
      move(cards_named("mouse-mask", "cat-mask"), lane)
      assert not legal(reply(lane.top), "scare")
  a boo that stands scares the beast off and takes pies:
    do: |
      move(card_named("fox-mask"), lane)
      answer("scare", card_named("bear-mask"))
      answer("believe")
      assert not raid(me)
      assert [p.gain for p in players] == [-4 - boo, 4 + boo]
  a boo that falls leaves the first claim to be answered:
    do: |
      move(card_named("fox-mask"), lane)
      answer("scare", card_named("goose-mask"))
      answer("doubt")
      answer("doubt")
      assert not raid(me)
      assert [m.fate for m in lane] == ["unmasked", "unmasked"]
      assert me.gain == (1 + boo + forfeit) - (3 + forfeit)
  the rulebook's example:
    do: |
      move(cards_named("cat", "mouse"), me.hand)
      move(card_named("fox-mask"), lane)
      answer("scare", card_named("goose-mask"))
      answer("scare", card_named("mouse-mask"))
      answer("doubt")
      answer("believe")
      assert raid(me)
      assert [m.fate for m in lane] == ["believed", "scared", "proved"]
      assert [is_true(m) for m in lane] == [false, false, true]
      assert me.gain == (1 + boo + forfeit) + 3
