/* An actor and a critic in one shallow network over sparse features. Each feature has a row of
 * weights, and a position or a move is the weighted sum of its features' rows.
 *
 * A position's row has the actor's hidden units in its first half and the critic's in its second. A
 * move's row has an addition to the actor's hidden units, and then its own output weights. So the
 * same hidden unit can speak for one move and against another. */
#ifndef CORE_BOTS_EXPERT_NETWORK_H
#define CORE_BOTS_EXPERT_NETWORK_H

#include "core/base/arena.h"
#include "core/base/random.h"
#include "core/bots/expert/vectors.h"
#include "core/bots/features/features.h"

enum { HIDDEN_UNITS = 32, ROW_WIDTH = 2 * HIDDEN_UNITS, MAX_ROWS = 1 << 15 };
enum { HALF_VECTORS = HIDDEN_UNITS / LANES, ROW_VECTORS = 2 * HALF_VECTORS };
/* It is no feature's: its first half has the critic's output weights. */
enum { CRITIC_ROW = 0 };

typedef union WeightRow {
    Lanes vectors[ROW_VECTORS];
    float numbers[ROW_WIDTH];
} WeightRow;

typedef struct Network {
    uint16_t *vocabulary; /* by bucket: its row, or 0 */
    uint32_t *buckets;    /* by row */
    WeightRow *rows;
    size_t row_count, capacity;
} Network;

/* Zeroed, and on the boundaries of cache lines. */
WeightRow *rows_new(Arena *arena, size_t count);

/* With the critic's row alone, and that all zeroes. */
Network *network_new(Arena *arena, size_t capacity);

/* A zeroed row for the bucket. NULL if it has one, or there is no room. */
WeightRow *network_add_row(Network *network, uint32_t bucket);

/* Fills `position`, and gives the critic's `value`. */
void network_read_position(const Network *network, const Feature *features, size_t count,
                           WeightRow *position, float *value);

/* Fills `move` with its active hidden units and its output weights, and gives its `logit`. */
void network_read_move(const Network *network, const WeightRow *position, const Feature *features,
                       size_t count, WeightRow *move, float *logit);

/* Turns logits into chances. The lower the temperature, the more the best move gets. */
void softmax(float *values, size_t count, float temperature);

/* An index, by chances that add up to 1. */
size_t draw_by_chances(Random *random, const float *chances, size_t count);

#endif
