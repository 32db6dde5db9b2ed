/* The moves of a game so far, as far as the whole table has witnessed them: who did what, with
 * which numbers and words. Which cards were picked may be secret, and is left out. */
#ifndef CORE_BOTS_POLICY_HISTORY_H
#define CORE_BOTS_POLICY_HISTORY_H

#include "core/engine/moves.h"

enum { RECENT_MOVES = 3 };

typedef struct PlayedMove {
    int seat;
    Move move;
} PlayedMove;

typedef struct PastMove {
    int seat;
    uint32_t action; /* one more than its index; 0 for no move */
    uint32_t picks;  /* a hash, in which players count from the one who moved */
} PastMove;

/* All zeroes before the first move. */
typedef struct History {
    uint32_t count;
    uint64_t path;                 /* a hash of every move */
    PastMove recent[RECENT_MOVES]; /* the last first, back to any that were made at once */
    PastMove last[MAX_PLAYERS];    /* by seat */
} History;

/* Moves have taken effect: one, or all the answers that were given at once. */
void history_add(History *history, const Program *program, const PlayedMove *moves, size_t count);

/* A number for a text of the rules which, unlike its index, no other wording changes. */
uint32_t text_code(const Program *program, int64_t text);

#endif
