/* Tells a game to one viewer as a log: each move, what moved where, and what the rules say. It
 * plays a copy of the game of its own, so it can lag behind the real one and catch up later. */
#ifndef CORE_SESSION_NARRATOR_H
#define CORE_SESSION_NARRATOR_H

#include "core/engine/moves.h"

typedef struct LogEntry {
    int seat;        /* who made the move; NOBODY for something that followed from one */
    uint32_t number; /* of the move, from 1 */
    const char *text;
} LogEntry;
typedef VECTOR(LogEntry) Log;

typedef struct Narrator Narrator;

/* `viewer` is a seat, or VIEW_EVERYTHING, which also hears how scores and variables change. */
Narrator *narrator_new(Arena *arena, const Program *program, Limits limits, int viewer);

/* Also hands each event and each line of `say` to these hooks, as it happens. */
void narrator_relay(Narrator *narrator, Hooks listener);
/* Its copy of the game, as far as it has told it. */
Game *narrator_game(const Narrator *narrator);

/* Each gives what there is to tell, which is good until the next of them is called. */

/* Starts this game afresh, and plays it as far as the first question. */
const Log *narrate_start(Narrator *narrator, uint64_t seed, uint64_t number);
/* Plays the next move. Answers that are given at once are told together, after the last. */
const Log *narrate_move(Narrator *narrator, Move move);

#endif
