/* Follows one game for what the shuffles give each side. Whenever a card comes off a shuffled pile,
 * any card still in that pile was as likely. So a side's luck with a card, the copies that it got
 * less those that it could expect, has a mean of 0 whatever went before: it does not favour those
 * who draw more, or a seat or a deck. If luck goes with winning, the card is the cause. */
#ifndef CORE_ADVICE_EXPERIMENTS_LUCK_H
#define CORE_ADVICE_EXPERIMENTS_LUCK_H

#include "core/advice/experiments/profile.h"

enum { LUCK_UNIT = 1 << 16 }; /* one whole card */

typedef enum LuckKind {
    LUCK_DEALT,  /* it came to the side's own zones, or out of them */
    LUCK_TURNED, /* it was turned up on the table, on the side's turn */
    LUCK_KIND_COUNT
} LuckKind;

typedef struct CardLuck {
    int64_t luck;
    uint32_t copies;
    uint32_t
        new_copies; /* those that no side had drawn before: cards that are won may be drawn again */
} CardLuck;

/* How a card moved in the game, whichever side it came to. */
typedef struct CardTravel {
    uint32_t from_shared; /* dealt off a pile that is nobody's */
    uint32_t searched;    /* taken from the middle of a pile, and so not by chance */
    uint32_t arrivals;    /* copies that came to a player for the first time, in any way */
    uint32_t pile;        /* the first zone in which it was shuffled and drawn from, from 1; or 0 */
} CardTravel;

typedef struct LuckWatcher LuckWatcher;

/* It listens to the worker's games from now on. */
LuckWatcher *luck_watcher_new(Arena *arena, const GameProfile *profile, BatchWorker *worker);

/* Before each game. */
void luck_forget(LuckWatcher *watcher);
/* Before each move: a card that a player picks does not come by chance. */
void luck_note_move(LuckWatcher *watcher, const Game *game, Move move);

/* Both are by card. */
const CardLuck *luck_of(const LuckWatcher *watcher, LuckKind kind, int side);
const CardTravel *luck_travels(const LuckWatcher *watcher);

#endif
