/* The `search` bot: information-set tree search. It gives its iterations to the moves that `greedy`
 * rates best, tries them all on the same samples, and drops the worse half round by round. */
#ifndef CORE_BOTS_SEARCH_SEARCH_H
#define CORE_BOTS_SEARCH_SEARCH_H

#include "core/bots/policy/policy.h"

enum { DEFAULT_SEARCH_ITERATIONS = 200, MAX_SEARCH_ITERATIONS = 1000000 };

extern const Policy search_policy;

#endif
