/* The chance of each move in every information set of a small game: a position as one seat knows
 * it, with the moves that led there. */
#ifndef CORE_BOTS_EXPERT_STRATEGY_TABLE_H
#define CORE_BOTS_EXPERT_STRATEGY_TABLE_H

#include "core/bots/policy/decision.h"

enum { MAX_TABLE_SETS = 1 << 17, MAX_TABLE_MOVES = 128, MAX_TABLE_CHANCES = 1 << 21 };

typedef struct InformationSet {
    uint64_t key;
    uint32_t first, width; /* its moves' place among all */
} InformationSet;

typedef struct StrategyTable {
    InformationSet *sets; /* in the order of their arrival */
    size_t set_count, set_capacity;
    float *chances;
    size_t chance_count, chance_capacity;
    uint32_t *buckets; /* a set's index plus one; 0 is free */
    size_t bucket_count;
} StrategyTable;

StrategyTable *strategy_table_new(Arena *arena, size_t sets, size_t chances);

static inline uint64_t information_set_key(const Observation *position, const History *history,
                                           size_t width) {
    return hash_mix(hash_mix(position->key, history->path), width);
}

/* NULL if it has none. */
const InformationSet *strategy_table_find(const StrategyTable *table, uint64_t key);
/* Its chances are zero. NULL if there is no room, or the key is taken. */
const InformationSet *strategy_table_add(StrategyTable *table, uint64_t key, size_t width);

#endif
