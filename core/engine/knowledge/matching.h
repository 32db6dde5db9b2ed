/* Gives each of some slots a serial of its own, from the set of serials that it may have: a
 * matching in a bipartite graph. Knowledge uses it to reason by elimination, and samples to get a
 * first deal. */
#ifndef CORE_ENGINE_KNOWLEDGE_MATCHING_H
#define CORE_ENGINE_KNOWLEDGE_MATCHING_H

#include "core/engine/knowledge/bitset.h"

enum { UNMATCHED = UINT16_MAX };

typedef struct Matching {
    const uint64_t *allowed; /* `count` sets, one after another */
    size_t count, words;
    Serial serials[MAX_GAME_CARDS]; /* for each set: the serial that it has, or UNMATCHED */
} Matching;

/* Finds a serial for each set that has none, moving others as needed. That must be possible. */
void matching_complete(Matching *matching);

/* The serials that set number `which` has in any complete matching, given one such. */
void matching_possible(const Matching *matching, size_t which, uint64_t *serials);

#endif
