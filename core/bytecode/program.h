/* A variant compiled for one player count and one set of options. It is read-only, and threads
 * share it. */
#ifndef CORE_BYTECODE_PROGRAM_H
#define CORE_BYTECODE_PROGRAM_H

#include "core/cards/variant.h"

enum { MAX_GAME_CARDS = 1000, NOBODY = -1 };

/* A card's identity: its number in deck order, with a number for each copy. */
typedef uint16_t CardId;

/* One place for cards: a zone with `per: player` or `copies` makes several. */
typedef struct Zone {
    const ZoneSpec *spec;
    int owner;        /* a seat, or NOBODY */
    const char *name; /* without the owner: `hand`, `piles[3]`, `sky[red]` */
} Zone;

/* An action of a choice, or one `choose` in the rules, as reports count them. */
typedef struct Action {
    const char *choice; /* NULL for a `choose` */
    const char *name;   /* for a `choose`, its prompt as written */
    Span span;
} Action;

typedef struct Program {
    const Variant *variant;
    int players;

    size_t card_count;
    const Card *const *cards; /* by identity */
    VECTOR(Zone) zones;
    VECTOR(Action) actions;
    bool banks;
    uint64_t yes_or_no_measures; /* bit n: measure n is true or false */
    size_t state_size;  /* how many of a game's first registers hold `me` and the `state` */
    size_t code_size;   /* instructions */
    uint64_t deck_work; /* steps that it took to make the deck for this program */
    const struct Bytecode *bytecode;
} Program;

/* How many values the variant's `state` number `state` has: one, or one for each seat or slot. */
static inline size_t program_state_rows(const Program *program, size_t state) {
    StateScope scope = program->variant->state.items[state].scope;
    return scope == STATE_CARD     ? program->card_count
           : scope == STATE_PLAYER ? (size_t)program->players
                                   : 1;
}

#endif
