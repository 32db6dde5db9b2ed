/* From moments to figures with intervals. Each function takes `z`, the interval's half-width in
 * standard errors, and `unit`, the counted value that stands for 1. */
#ifndef CORE_STATS_ESTIMATE_H
#define CORE_STATS_ESTIMATE_H

#include "core/stats/moments.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define Z_95 1.959963984540054

/* The value is NaN when no game had the figure. The ends are infinite when too few had. */
typedef struct Estimate {
    double value, low, high;
} Estimate;

#define NO_ESTIMATE ((Estimate){NAN, NAN, NAN})

static inline bool estimate_known(Estimate estimate) {
    return !isnan(estimate.value);
}

/* The `z` at which the chance that any of `looks` intervals misses is at most `risk`. */
double z_for(double risk, size_t looks);

/* The normal interval, cut to the values that were seen. */
Estimate estimate_mean(const Moments *moments, double unit, double z);
Estimate estimate_ratio(const Ratio *ratio, double z);

/* For figures from 0 to 1: Wilson's interval, which stays honest near both ends. */
Estimate estimate_proportion(uint64_t hits, uint64_t trials, double z);
Estimate estimate_share(const Moments *moments, double unit, double z);
Estimate estimate_ratio_share(const Ratio *ratio, double unit, double z);

/* `a` less `b`, for figures from separate trials (Newcombe's method). */
Estimate estimate_difference(Estimate a, Estimate b);

/* 1 or -1 when the mean of these per-game differences is shown to be above or below 0, else 0. */
int difference_sign(const Moments *differences, double z);

#endif
