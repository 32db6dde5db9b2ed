/* Tells a game to one viewer as a log: each move, what moved where, and what the rules say. It
 * plays a copy of the game of its own, so it can lag behind the real one and catch up later. */
#ifndef TOOLS_PLAY_NARRATOR_H
#define TOOLS_PLAY_NARRATOR_H

#include "core/sim/plan.h"

typedef struct Narrator Narrator;

/* `viewer` is a seat, or VIEW_EVERYTHING, which also hears how scores and variables
 * change. */
Narrator *narrator_new(Arena *arena, const Plan *plan, int viewer);

/* Starts the plan's game of this number afresh, and plays it as far as the first question. Nothing
 * is printed unless `aloud`. */
void narrate_start(Narrator *narrator, uint64_t number, bool aloud);

/* Plays the next move. Answers that are given at once are told together, after the last. */
void narrate_move(Narrator *narrator, Move move, bool aloud);

#endif
