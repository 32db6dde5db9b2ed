/* A variant compiled for one player count and one set of options. It is read-only, and threads
 * share it. */
#ifndef CORE_BYTECODE_PROGRAM_H
#define CORE_BYTECODE_PROGRAM_H

#include "core/cards/variant.h"

enum { MAX_GAME_CARDS = 1000, MAX_CREATED_CARDS = 128, NOBODY = -1 };

/* A card's identity: all that its face tells. Identities follow deck order. A card has one for each
 * copy that its deck puts in play, else one if it can be created; and after those, if it is in a
 * faction's list, one for each seat. Created and brought copies share their identity. */
typedef uint16_t CardId;

/* A copy's serial number, which no other in the game has: first the decks' copies, then each seat's
 * list, then those that can be created. Where the cards are fixed, it is the copy's identity. */
typedef uint16_t Serial;

/* One place for cards: a zone with `per: player` or `copies` makes several. */
typedef struct Zone {
    const ZoneSpec *spec;
    size_t entry;     /* of the variant's `zones`; one past the last for `nowhere` */
    int owner;        /* a seat, or NOBODY */
    const char *name; /* without the owner: `hand`, `piles[3]`, `sky[red]` */
} Zone;

/* An action of a choice, or one `choose` in the rules, as reports count them. */
typedef struct Action {
    const char *choice; /* NULL for a `choose` */
    const char *name;   /* for a `choose`, its prompt as written */
    Span span;
} Action;

/* A copy as a game begins. */
typedef struct OpeningCard {
    CardId identity;
    uint16_t zone;
} OpeningCard;

typedef VECTOR(OpeningCard) OpeningCards;

struct Machine;
typedef bool MachineRun(struct Machine *machine, uint32_t at);

/* The one part of a program that may change, between runs on threads: see core/native/native.h. */
typedef struct NativeCode {
    bool tried;
    MachineRun *run; /* or NULL */
} NativeCode;

typedef struct Program {
    const Variant *variant;
    int players;

    size_t card_count;        /* of identities */
    const Card *const *cards; /* by identity */
    const int *homes;         /* by identity: the seat that brought it, or NOBODY */
    const CardId *backs; /* by identity: the first whose back looks the same; NULL if none shows */
    const bool *creatable; /* by card of the deck: whether the rules may create it */
    bool creates_any;      /* as they work the id out */

    size_t slot_count;    /* and of serials */
    size_t first_created; /* serials from here on are for created cards */
    /* By serial: the decks' copies. And by faction, then by seat: its list. NULL for `opening` if
     * the cards are fixed, and all begin in the first zone. */
    const OpeningCard *opening;
    size_t opening_count;
    const OpeningCards *brought;

    VECTOR(Zone) zones;
    /* A last, hidden zone for the slots that are out of the game. NOT_FOUND if the cards are fixed:
     * there are no factions, and the rules neither create nor destroy. */
    size_t nowhere;
    VECTOR(Action) actions;
    bool banks;
    uint64_t yes_or_no_measures; /* bit n: measure n is true or false */
    size_t state_size;  /* how many of a game's first registers hold `me` and the `state` */
    size_t code_size;   /* instructions */
    uint64_t deck_work; /* steps that it took to make the deck for this program */
    const struct Bytecode *bytecode;
    NativeCode *native; /* NULL for a formula */
} Program;

static inline bool program_has_fixed_cards(const Program *program) {
    return program->nowhere == NOT_FOUND;
}

/* How many values the variant's `state` number `state` has: one, or one for each seat or slot. */
static inline size_t program_state_rows(const Program *program, size_t state) {
    StateScope scope = program->variant->state.items[state].scope;
    return scope == STATE_CARD     ? program->slot_count
           : scope == STATE_PLAYER ? (size_t)program->players
                                   : 1;
}

#endif
