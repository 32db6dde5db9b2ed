# How the words in a card's text box look.
icons:
  guard: art/icons.svg#guard
  quick: art/icons.svg#quick
  sneak: art/icons.svg#sneak
  tough: art/icons.svg#tough

styles:
  reminder: {italic: true, size: 90%}
  flavour: {font: Noto Serif Italic, size: 88%, color: "#5e4636", keywords: false}

keywords:
  guard: {text: ":guard: Guard", bold: true, color: "{ink[room]}",
          reminder: "While this is upright, enemies may attack only upright Guards."}
  quick: {text: ":quick: Quick", bold: true, color: "{ink[room]}",
          reminder: "After you play this, take another turn."}
  sneak: {text: ":sneak: Sneak", bold: true, color: "{ink[room]}", reminder: This ignores Guards.}
  tough: {text: ":tough: Tough", bold: true, color: "{ink[room]}", reminder: Any damage to this is 1 less.}
  # With a capital it is from a card's text, which gives it to others.
  Tough: {text: ":tough:\u00a0Tough", bold: true, color: "{ink[room]}",
          reminder: Any damage to them is 1 less.}
  # Spaces that do not break keep a last word from standing alone, and a number with its word.
  last_space: {pattern: '(?m) (?=\S+$)', whole_word: false, text: "\u00a0"}
  amount: {pattern: '(\+?\d+) (damage|nerve|attack)', text: "$1\u00a0$2", bold: true}
  growth: {pattern: '\+\d/\+\d', bold: true}
  token: {pattern: '(Toast|Moth|Bubble|Seedling)s?', bold: true}

tables:
  # The last line of each card, by its id. A new card needs one too, or "" for none.
  flavour:
    teaspoon: First to cause a stir.
    bad-egg: Left over from Easter.
    pepper-mill: “Say when.”
    toaster: Reinforcements in two minutes.
    kettle: Nobody watched it.
    rolling-pin: It smooths things over.
    old-stove: Forty years of dinners, and no thanks.
    boil-over: You only looked away for a second.
    banana-skin: It never gets old. Only browner.
    china-doll: She was facing the wall when you left.
    old-coat: ""
    gramophone: It knows only sad songs.
    dust-sheet: There was never a chair in that corner.
    rocking-horse: It has never given an inch.
    stern-portrait: “Not in my day.”
    steamer-trunk: ""
    clear-out: Something has to go.
    cobweb: Do drop in.
    rubber-duck: Unsunk in nine hundred baths.
    soap: A clean getaway.
    sponge: ""
    toothbrush: Twice nightly.
    mirror: Imitation is flattery.
    hair-dryer: All hot air.
    bathtub: What did you think the feet were for?
    cold-shower: Somebody has run the kitchen tap.
    plughole: It all goes somewhere.
    flowerpot: It comes from a large family.
    trowel: It digs in.
    watering-can: “Drink up, recruit.”
    wellington: It puts its foot down.
    gnome: He has been planning this all summer.
    wheelbarrow: It will not be pushed around.
    lawnmower: Keep off the grass.
    seed-packet: Sow thinly. Stand well back.
    rake: The oldest one in the book.
    odd-sock: It prefers to work alone.
    torch: So that is where it went.
    umbrella: Opened indoors, on purpose.
    mousetrap: The cheese is free.
    toast: It lands butter side up.
    moth: Nice coat.
    bubble: ""
    seedling: Born yesterday.
