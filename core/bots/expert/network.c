#include "core/bots/expert/network.h"

enum { CACHE_LINE = 64 };

WeightRow *rows_new(Arena *arena, size_t count) {
    char *memory = arena_alloc(arena, count * sizeof(WeightRow) + CACHE_LINE);
    return (WeightRow *)(memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE));
}

Network *network_new(Arena *arena, size_t capacity) {
    Network *network = ARENA_NEW(arena, Network);
    *network = (Network){.vocabulary = ARENA_ARRAY(arena, uint16_t, FEATURE_BUCKETS),
                         .buckets = ARENA_ARRAY(arena, uint32_t, capacity),
                         .rows = rows_new(arena, capacity),
                         .row_count = 1,
                         .capacity = capacity};
    return network;
}

WeightRow *network_add_row(Network *network, uint32_t bucket) {
    if (network->vocabulary[bucket] || network->row_count == network->capacity)
        return NULL;
    network->vocabulary[bucket] = (uint16_t)network->row_count;
    network->buckets[network->row_count] = bucket;
    return &network->rows[network->row_count++];
}

KERNEL void add_up(const Network *network, const Feature *features, size_t count, Lanes *sums) {
#pragma GCC unroll 16
    for (size_t i = 0; i < ROW_VECTORS; i++)
        sums[i] = (Lanes){0};
    for (const Feature *feature = features; feature < features + count; feature++) {
        const Lanes *row = network->rows[feature->row].vectors;
#pragma GCC unroll 16
        for (size_t i = 0; i < ROW_VECTORS; i++)
            sums[i] += row[i] * feature->value;
    }
}

KERNEL void network_read_position_kernel(const Network *network, const Feature *features,
                                         size_t count, WeightRow *position, float *value) {
    Lanes sums[ROW_VECTORS], total = {0};
    add_up(network, features, count, sums);
#pragma GCC unroll 16
    for (size_t i = 0; i < HALF_VECTORS; i++) {
        Lanes hidden = WHERE_POSITIVE(sums[HALF_VECTORS + i], sums[HALF_VECTORS + i]);
        position->vectors[i] = sums[i];
        position->vectors[HALF_VECTORS + i] = hidden;
        total += hidden * network->rows[CRITIC_ROW].vectors[i];
    }
    *value = LANES_SUM(total);
}

VECTORISED(network_read_position,
           (const Network *network, const Feature *features, size_t count, WeightRow *position,
            float *value),
           (network, features, count, position, value))

/* The first hidden unit is always 1, so that a move's features can count without any other. */
KERNEL void network_read_move_kernel(const Network *network, const WeightRow *position,
                                     const Feature *features, size_t count, WeightRow *move,
                                     float *logit) {
    Lanes sums[ROW_VECTORS], total = {0};
    add_up(network, features, count, sums);
#pragma GCC unroll 16
    for (size_t i = 0; i < HALF_VECTORS; i++) {
        Lanes hidden = sums[i] + position->vectors[i];
        hidden = WHERE_POSITIVE(hidden, hidden);
        if (!i)
            hidden[0] = 1;
        move->vectors[i] = hidden;
        move->vectors[HALF_VECTORS + i] = sums[HALF_VECTORS + i];
        total += hidden * sums[HALF_VECTORS + i];
    }
    *logit = LANES_SUM(total);
}

VECTORISED(network_read_move,
           (const Network *network, const WeightRow *position, const Feature *features,
            size_t count, WeightRow *move, float *logit),
           (network, position, features, count, move, logit))

void softmax(float *values, size_t count, float temperature) {
    float top = values[0], sum = 0;
    for (size_t i = 1; i < count; i++)
        top = values[i] > top ? values[i] : top;
    for (size_t i = 0; i < count; i++)
        sum += values[i] = portable_exp((values[i] - top) / temperature);
    for (size_t i = 0; i < count; i++)
        values[i] /= sum;
}

size_t draw_by_chances(Random *random, const float *chances, size_t count) {
    float left = (float)(random_next(random) >> 40) / (1 << 24);
    size_t likeliest = 0;
    for (size_t i = 0; i < count; i++) {
        if ((left -= chances[i]) < 0)
            return i;
        likeliest = chances[i] > chances[likeliest] ? i : likeliest;
    }
    return likeliest;
}
