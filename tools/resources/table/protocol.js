/**
 * The messages between a table (core/table) and its page. The server and the shared file speak the
 * same ones. Seats, zones, cards and moves are numbered from 0. Every text may be a designer's or
 * a player's own, and is never markup.
 * Between them the server and served.js also send the bare texts `ping` and `pong`, and the server
 * refuses a flood of messages, or of pages, as `full`.
 * @module
 */

/**
 * The page's way to its table.
 * @typedef {object} Connection
 * @property {(message: PageMessage) => void} send
 * @property {(listener: (message: TableMessage) => void) => void} listen
 *   The first messages are a `table` and an `update`, and again after each lost connection.
 * @property {(name: string, large: boolean) => string} picture The address of a card's picture.
 * @property {() => SavedRecord[]} [records] Those that this browser keeps, newest first.
 */

/**
 * @typedef {object} SavedRecord
 * @property {string} file A name for its file.
 * @property {number} started Milliseconds since 1970.
 * @property {string} text
 */

/**
 * `move`, `hint` and `undo` name the `position` of the latest update, or are refused. At a served
 * table with several people, `undo` and `new` make a proposal, which the others answer with `agree`.
 * `ready` says that the device has been handed over. `seek` is for replays: `at` moves, as `viewer`
 * knows them, or with null everything. A name has at most 60 bytes, a note 2,000, and a rating is
 * from 1 to 5.
 * @typedef {{type: "move", position: number, move: number}
 *   | {type: "hint", position: number}
 *   | {type: "undo", position: number}
 *   | {type: "new", setup: Setup & {seed?: string}}
 *   | {type: "agree", proposal: number, yes: boolean}
 *   | {type: "ready"}
 *   | {type: "name", name: string}
 *   | {type: "note", text: string}
 *   | {type: "rate", rating: number}
 *   | {type: "seek", at: number, viewer: number | null}} PageMessage
 */

/**
 * `connection` and `failure` come from the connection itself; after a failure nothing more comes.
 * @typedef {TableInfo | Update
 *   | {type: "hint", position: number, move: number}
 *   | {type: "refused", reason: Refusal, message: string}
 *   | {type: "connection", online: boolean}
 *   | {type: "failure", message: string}} TableMessage
 */

/** @typedef {"malformed" | "stale" | "illegal" | "setup" | "full"} Refusal */

/** @typedef {boolean | number | string | null} Value */

/**
 * A served table keeps its number of people, and takes no `seed`.
 * @typedef {object} Setup
 * @property {Array<{bot: string | null, name: string | null}>} seats No bot means a person.
 * @property {string[] | null} factions By seat; with null the table seats them.
 * @property {Record<string, Value>} options Those that were set; the others have their default.
 * @property {string | null} language
 */

/**
 * All that stays the same during one game, and is the same for every seat.
 * @typedef {object} TableInfo
 * @property {"table"} type
 * @property {"served" | "local" | "replay"} mode
 * @property {string} name
 * @property {string | null} about
 * @property {string | null} language The one in use.
 * @property {Setup} setup
 * @property {Choices} choices
 * @property {boolean} rulesChanged Since the game that is replayed.
 * @property {number} movesLeftOut The last of its record, which no longer fit.
 * @property {boolean} lowestWins
 * @property {ZoneInfo[]} zones
 * @property {CardInfo[]} cards Every card of the game.
 * @property {RulebookSection[]} rulebook
 */

/**
 * What "New game" can set.
 * @typedef {object} Choices
 * @property {number[]} players
 * @property {string[]} bots Where `expert` has not learnt the setup, `search` takes its seat.
 * @property {Array<{name: string, about: string | null}>} factions
 * @property {string[]} languages
 * @property {OptionInfo[]} options
 */

/**
 * @typedef {object} OptionInfo
 * @property {string} name
 * @property {string} label
 * @property {string | null} about
 * @property {Record<string, Value>} defaults By player count.
 * @property {[number, number] | null} range
 * @property {Value[] | null} oneOf
 * @property {boolean} fixed It cannot be changed here.
 */

/**
 * The last four are what the variant's `table` key says, if anything.
 * @typedef {object} ZoneInfo
 * @property {string} group Its name in `zones`, which its copies and other seats' share.
 * @property {string} label For the whole group.
 * @property {string | null} copy Which of the `copies` it is: `1`, or `hearts`.
 * @property {number | null} owner
 * @property {"all" | "owner" | "others" | "none"} see
 * @property {boolean} stack Only its top card shows.
 * @property {number} columns Of its grid, which fills from the top left; or 0.
 * @property {boolean} hidden It is bookkeeping, and not to be shown.
 * @property {number} row Of the middle or of its owner's place, from 1 at the top; or 0.
 * @property {"pile" | "row" | "fan" | "column" | null} shape
 * @property {string | null} under The group that it lies beneath, copy for copy.
 */

/**
 * A picture is the whole of `width` by `height`, in tenths of a millimetre, and is transparent
 * outside a round or hex card. Where there is none, the page draws a plain face or back.
 * @typedef {object} CardInfo
 * @property {string} name
 * @property {string} facts Its fields in words.
 * @property {string | null} front
 * @property {string | null} back
 * @property {"rectangle" | "round" | "hex"} shape
 * @property {number} width
 * @property {number} height
 * @property {number} corner
 */

/**
 * @typedef {object} RulebookSection
 * @property {string} title
 * @property {boolean} ruling
 * @property {RulebookBlock[]} blocks
 */

/**
 * @typedef {object} RulebookBlock
 * @property {string | null} marker `•` or `3.` for an item of a list; null for a paragraph.
 * @property {Array<{text: string, bold?: true, italic?: true}>} runs
 */

/**
 * The position as one viewer knows it. One comes after every move, as fast as bots play, so the
 * page queues them.
 * @typedef {object} Update
 * @property {"update"} type
 * @property {number} position
 * @property {number | null} viewer Null in a replay that shows everything.
 * @property {number} played How many moves have been.
 * @property {number | null} actor Who is asked.
 * @property {boolean} simultaneous Others answer the actor's question too, before any answer counts.
 * @property {Played | null} move That which led here, unless it is still secret.
 * @property {CardEvent[] | null} events
 *   What happened since the update before, in order. With none at all, only names, presence or a
 *   proposal may have changed. Null after a jump, across which keys mean nothing.
 * @property {SeatState[]} seats
 * @property {Badge[]} state The game's own.
 * @property {Array<{count: number, cards: SeenCard[]}>} zones
 *   Bottom first. A stack gives only its top card.
 * @property {Question | null} question If the viewer is asked.
 * @property {number} logFrom The log keeps so many entries, and then has these.
 * @property {LogEntry[]} log
 * @property {boolean} canUndo
 * @property {Proposal | null} proposal
 * @property {number | null} handOver
 *   Whose turn it is to take the device. The page then hides the table until they are `ready`.
 * @property {Result | null} result
 * @property {number} rating The viewer's, or 0.
 * @property {Array<{seat: number, after: number, text: string}>} notes
 *   The viewer's own; in a replay everybody's.
 * @property {number | null} length In a replay, how many moves there are.
 */

/**
 * @typedef {object} SeenCard
 * @property {number} key Stays with the card for as long as the viewer can follow it.
 * @property {number} [card] Which card it is, if it lies face up to the viewer.
 * @property {number} [back] Otherwise, a card whose back it shows, if the viewer can tell.
 * @property {number} [recalled] Which it is, if it lies face down but the viewer can know.
 * @property {string} [facts] What they know of it, if they cannot name it or it is `hinted`.
 * @property {true} [hinted] That is more than its back shows.
 * @property {Badge[]} [state] Its variables that have changed.
 */

/**
 * @typedef {object} Badge
 * @property {string} label
 * @property {string} value In words; `true` and `false` for those.
 */

/**
 * @typedef {object} SeatState
 * @property {string} name A person's own, or `Player 2`.
 * @property {string | null} bot
 * @property {boolean} present
 * @property {string | null} faction
 * @property {number | null} team
 * @property {number | null} score Null if the viewer cannot work it out.
 * @property {Badge[]} state
 */

/**
 * `move`: the card goes from a zone, or with null comes into being, to place `at` from the bottom of
 * another, or with null leaves the game; `uncovers` is then on top of the stack that it left.
 * `show`: the viewer learns something of a card where it lies. `gather`: all cards are collected,
 * after which `zones` is how they lie.
 * @typedef {{kind: "move", card: SeenCard, from: number | null, to: number | null, at: number,
 *     uncovers?: SeenCard}
 *   | {kind: "show", card: SeenCard, zone: number}
 *   | {kind: "shuffle", zone: number, cards: SeenCard[]}
 *   | {kind: "gather", zones: Array<{count: number, cards: SeenCard[]}>}
 *   | {kind: "say", text: string}} CardEvent
 */

/**
 * @typedef {object} Played
 * @property {number} seat
 * @property {string} text
 * @property {Pick[]} picks Those that its text gives away.
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {Move[]} moves A move's number is its place here, as in the terminal's list.
 */

/**
 * The last three help to tell by touch moves that pick the same things.
 * @typedef {object} Move
 * @property {string} text
 * @property {string} action
 * @property {Pick[]} picks
 * @property {number[]} [mentions] The keys of other cards that its text names.
 * @property {{zone: number, at: number}} [to] Where the first card that it picks will lie.
 * @property {number} [from] For a move that picks nothing: the zone whose top card it takes.
 */

/**
 * A card goes by its key, and may lie covered in a stack. `value` is as the rules have it, such as
 * `left`, and `text` as it reads.
 * @typedef {{card: number} | {cards: number[]} | {seat: number} | {zone: number}
 *   | {value: string, text: string}} Pick
 */

/**
 * @typedef {object} LogEntry
 * @property {number | null} seat Who made the move; null for what followed from one.
 * @property {number} number Of the move, from 1; or 0.
 * @property {string} text What the rules `say` starts with `* `.
 */

/**
 * @typedef {object} Proposal
 * @property {number} id
 * @property {"undo" | "new"} kind
 * @property {number} seat Who made it.
 * @property {number[]} awaited The seats that have yet to agree.
 */

/**
 * @typedef {object} Result
 * @property {"over" | "unfinished" | "failed"} status
 * @property {string | null} fault Why it is not over.
 * @property {number[] | null} scores By seat; null if the game has none.
 * @property {Array<{label: string, scores: number[]}>} parts
 * @property {number[]} winners
 * @property {boolean} tied
 * @property {Badge[]} measures
 * @property {string} seed
 */

export {};
