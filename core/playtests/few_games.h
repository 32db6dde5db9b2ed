/* Figures from the handful of games that people play. The intervals of core/stats are meant for
 * thousands, and would claim too much of three. All here are 95% intervals. */
#ifndef CORE_PLAYTESTS_FEW_GAMES_H
#define CORE_PLAYTESTS_FEW_GAMES_H

#include "core/base/arena.h"
#include "core/stats/estimate.h"

/* Student's interval. There is none while all games agree. */
Estimate few_games_mean(const Moments *moments, double unit);
Estimate few_games_ratio(const Ratio *ratio);
/* For a figure from 0 to 1. Never narrower than that of as many coin tosses as the ratio is over,
 * however well a few games happen to agree. */
Estimate few_games_share(const Ratio *ratio, double unit);

typedef VECTOR(int64_t) Readings;

/* The figures are NaN with no readings. */
typedef struct MedianRange {
    size_t count;
    double median, least, most;
} MedianRange;

/* `unit` is the reading that stands for 1. */
MedianRange median_range_of(const Readings *readings, double unit);

#endif
