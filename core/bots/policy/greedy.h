/* The `greedy` bot: tries every move on many samples, and takes the one that leaves it best placed
 * at the next decision. `search` starts from the same ratings. */
#ifndef CORE_BOTS_POLICY_GREEDY_H
#define CORE_BOTS_POLICY_GREEDY_H

#include "core/bots/policy/policy.h"

extern const Policy greedy_policy;

typedef struct Greedy Greedy;

Greedy *greedy_new(Arena *arena);

/* Rates every move, and gives the index of the best. */
size_t greedy_choose(Greedy *greedy, Decision *decision);

/* A move's mean utility in that decision; a lead of -INFINITY if the rules failed on every sample.
 */
Utility greedy_utility(const Greedy *greedy, size_t move);

#endif
