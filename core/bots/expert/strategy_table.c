#include "core/bots/expert/strategy_table.h"

StrategyTable *strategy_table_new(Arena *arena, size_t sets, size_t chances) {
    size_t buckets = 2;
    while (buckets < 2 * sets)
        buckets *= 2;
    StrategyTable *table = ARENA_NEW(arena, StrategyTable);
    *table = (StrategyTable){.sets = ARENA_ARRAY(arena, InformationSet, sets),
                             .set_capacity = sets,
                             .chances = ARENA_ARRAY(arena, float, chances),
                             .chance_capacity = chances,
                             .buckets = ARENA_ARRAY(arena, uint32_t, buckets),
                             .bucket_count = buckets};
    return table;
}

/* Keys may come from a file. Past this many steps one counts as missing, or as not fitting. */
enum { MAX_PROBES = 256 };

/* The bucket that has the key, or else the free one where it belongs; or NULL. */
static uint32_t *bucket_of(const StrategyTable *table, uint64_t key) {
    for (uint64_t probe = 0; probe < MAX_PROBES; probe++) {
        uint32_t *bucket = &table->buckets[(key + probe) & (table->bucket_count - 1)];
        if (!*bucket || table->sets[*bucket - 1].key == key)
            return bucket;
    }
    return NULL;
}

const InformationSet *strategy_table_find(const StrategyTable *table, uint64_t key) {
    const uint32_t *bucket = bucket_of(table, key);
    return bucket && *bucket ? &table->sets[*bucket - 1] : NULL;
}

const InformationSet *strategy_table_add(StrategyTable *table, uint64_t key, size_t width) {
    uint32_t *bucket = bucket_of(table, key);
    if (!bucket || *bucket || table->set_count == table->set_capacity ||
        width > table->chance_capacity - table->chance_count)
        return NULL;
    table->sets[table->set_count] =
        (InformationSet){key, (uint32_t)table->chance_count, (uint32_t)width};
    table->chance_count += width;
    *bucket = (uint32_t)++table->set_count;
    return &table->sets[*bucket - 1];
}
