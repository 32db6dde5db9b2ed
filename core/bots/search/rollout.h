/* One iteration of a search: plays a sample on from a move, and says how it turned out. It follows
 * the tree where that has learned something, and plays by the rollout policy as far as a short
 * horizon. Where the score says nothing by then, or `wins` decides, it goes on at random. */
#ifndef CORE_BOTS_SEARCH_ROLLOUT_H
#define CORE_BOTS_SEARCH_ROLLOUT_H

#include "core/bots/policy/decision.h"

typedef struct Rollout Rollout;

Rollout *rollout_new(Arena *arena, const Program *program);

/* Forgets the last search. */
void rollout_reset(Rollout *rollout, uint32_t iterations);

/* Plays the move on the present sample and goes on, drawing on `chance`. `gain` is what came of it
 * beyond what the move gains at once. False if the rules failed. */
bool rollout_run(Rollout *rollout, Decision *decision, Move move, Random chance, Utility *gain);

/* One number for a utility. A win counts in proportion to how far the leads have varied so far. */
double rollout_value(const Rollout *rollout, Utility utility);

#endif
