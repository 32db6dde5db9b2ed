/* The `search` bot: information-set tree search. It gives its iterations to the moves that `greedy`
 * rates best, tries them all on the same samples, and drops the worse half round by round. */
#ifndef CORE_BOTS_SEARCH_SEARCH_H
#define CORE_BOTS_SEARCH_SEARCH_H

#include "core/bots/policy/greedy.h"

typedef struct Search Search;

Search *search_new(Arena *arena, const Program *program);

/* The index of the best move found. */
size_t search_choose(Search *search, Greedy *greedy, Decision *decision, uint32_t iterations);

#endif
