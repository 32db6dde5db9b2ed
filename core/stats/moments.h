/* Sums of whole numbers, kept exactly. Tallies can be joined in any order and give the same bits,
 * which is why results do not depend on threads or shards. All zeroes is an empty tally. */
#ifndef CORE_STATS_MOMENTS_H
#define CORE_STATS_MOMENTS_H

#include <stdint.h>

/* Unsigned, so that it wraps: a negative sum is held as its two's complement. */
typedef unsigned __int128 Wide;

typedef struct Tally {
    Wide sum, squares;
    uint64_t count;
    int64_t least, most;
} Tally;

static inline void tally_add(Tally *tally, int64_t value) {
    if (tally->count++ == 0)
        tally->least = tally->most = value;
    tally->least = value < tally->least ? value : tally->least;
    tally->most = value > tally->most ? value : tally->most;
    Wide wide = (Wide)value;
    tally->sum += wide;
    tally->squares += wide * wide;
}

void tally_join(Tally *into, const Tally *from);

double tally_sum(const Tally *tally);

/* NaN for an empty tally. */
double tally_mean(const Tally *tally);

/* The sample's variance; infinite with fewer than two values. */
double tally_variance(const Tally *tally);

/* One sum over another, such as choices per move, with a pair of values from each game. What
 * happens within a game hangs together, so only whole games count as independent trials. */
typedef struct Ratio {
    Tally top, bottom;
    Tally both; /* of top plus bottom, from which their covariance follows */
} Ratio;

/* A game whose `bottom` is 0 has nothing to say, and is left out. */
void ratio_add(Ratio *ratio, int64_t top, int64_t bottom);

#endif
