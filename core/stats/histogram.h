/* How often each value came up, in fixed memory: values are kept to three significant digits, so
 * those below 1,000 are exact. A histogram is an array of HISTOGRAM_SIZE counts. */
#ifndef CORE_STATS_HISTOGRAM_H
#define CORE_STATS_HISTOGRAM_H

#include <stddef.h>
#include <stdint.h>

enum {
    HISTOGRAM_EXACT = 1000,
    HISTOGRAM_DECADES = 11, /* above those: up to 10^14, past any team's margin */
    HISTOGRAM_ZERO = HISTOGRAM_EXACT + 900 * HISTOGRAM_DECADES,
    HISTOGRAM_SIZE = 2 * HISTOGRAM_ZERO,
    MAX_BARS = 40,
};

size_t histogram_far_bin(int64_t value);

static inline void histogram_add(uint64_t *histogram, int64_t value) {
    if (value > -HISTOGRAM_EXACT && value < HISTOGRAM_EXACT)
        histogram[HISTOGRAM_ZERO + value]++;
    else
        histogram[histogram_far_bin(value)]++;
}

/* The least value that this share of all values do not exceed; 0 for an empty histogram. */
int64_t histogram_quantile(const uint64_t *histogram, double share);

/* A histogram regrouped for the eye. Bar i holds `width` values from `start + i * width` on. */
typedef struct Bars {
    int64_t start, width;
    int64_t grain; /* every value lies a multiple of this from `start` */
    size_t count;
    uint64_t heights[MAX_BARS];
    uint64_t total; /* with a far tail that no bar shows */
} Bars;

Bars histogram_bars(const uint64_t *histogram);

#endif
