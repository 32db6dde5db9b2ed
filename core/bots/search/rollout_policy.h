/* How players move in imagined games: nearly as `greedy` would, but far quicker. It tries
 * only the few moves that have gained most in the search so far, on a single guess at the hidden
 * cards. */
#ifndef CORE_BOTS_SEARCH_ROLLOUT_POLICY_H
#define CORE_BOTS_SEARCH_ROLLOUT_POLICY_H

#include "core/bots/policy/decision.h"

typedef struct RolloutPolicy RolloutPolicy;

RolloutPolicy *rollout_policy_new(Arena *arena, const Program *program);

/* Forgets what moves gained in the last search. */
void rollout_policy_reset(RolloutPolicy *policy);

/* The index of a move for the actor of an imagined game, among its `moves`. */
size_t rollout_policy_choose(RolloutPolicy *policy, Decision *decision, const Game *game,
                             const MoveList *moves, Random *random);

#endif
