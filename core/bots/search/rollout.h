/* One iteration of a search: plays a sample on from a move, and says how it turned out. It follows
 * the tree where that has learned something, and plays by glances as far as a short horizon. Where
 * the score says nothing by then, or `wins` decides, it goes on at random. */
#ifndef CORE_BOTS_SEARCH_ROLLOUT_H
#define CORE_BOTS_SEARCH_ROLLOUT_H

#include "core/bots/policy/decision.h"

typedef struct Playout Playout;

Playout *playout_new(Arena *arena, const Program *program);

/* Forgets the last search. */
void playout_reset(Playout *playout, uint32_t iterations);

/* Plays the move on the present sample and goes on, drawing on `luck`. `gain` is what came of it
 * beyond what the move gains at once. False if the rules failed. */
bool playout_run(Playout *playout, Thought *thought, Move move, Random luck, Worth *gain);

/* One number for a worth. A win counts in proportion to how far the leads have varied so far. */
double playout_value(const Playout *playout, Worth worth);

#endif
