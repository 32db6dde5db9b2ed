/* The count, sum and squares of whole numbers, kept exactly. Moments can be joined in any order and
 * give the same bits, which is why results do not depend on threads or shards. All zeroes has no
 * values. */
#ifndef CORE_STATS_MOMENTS_H
#define CORE_STATS_MOMENTS_H

#include <stdint.h>

/* Unsigned, so that it wraps: a negative sum is held as its two's complement. */
typedef unsigned __int128 Wide;

typedef struct Moments {
    Wide sum, squares;
    uint64_t count;
    int64_t least, most;
} Moments;

static inline void moments_add(Moments *moments, int64_t value) {
    if (moments->count++ == 0)
        moments->least = moments->most = value;
    moments->least = value < moments->least ? value : moments->least;
    moments->most = value > moments->most ? value : moments->most;
    Wide wide = (Wide)value;
    moments->sum += wide;
    moments->squares += wide * wide;
}

void moments_join(Moments *into, const Moments *from);

double moments_sum(const Moments *moments);

/* NaN with no values. */
double moments_mean(const Moments *moments);

/* The sample's variance; infinite with fewer than two values. */
double moments_variance(const Moments *moments);

/* One sum over another, such as choices per move, with a pair of values from each game. What
 * happens within a game hangs together, so only whole games count as independent trials. */
typedef struct Ratio {
    Moments top, bottom;
    Moments both; /* of top plus bottom, from which their covariance follows */
} Ratio;

/* A game whose `bottom` is 0 has nothing to say, and is left out. */
void ratio_add(Ratio *ratio, int64_t top, int64_t bottom);

#endif
