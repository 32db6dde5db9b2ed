#include "core/playtests/few_games.h"

#include <stdlib.h>

/* Student's t for so many games: from a table while it falls fast, and then by its series. */
static double t_95(uint64_t games) {
    static const double by_freedom[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    if (games < 2 + COUNT_OF(by_freedom))
        return by_freedom[games < 2 ? 0 : games - 2];
    double freedom = (double)games - 1;
    return Z_95 + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

static Estimate unless_all_agree(Estimate estimate) {
    bool agree = estimate.high - estimate.low < 1e-6;
    return agree ? (Estimate){estimate.value, -INFINITY, INFINITY} : estimate;
}

Estimate few_games_mean(const Moments *moments, double unit) {
    Moments unbounded = *moments;
    unbounded.least = INT64_MIN;
    unbounded.most = INT64_MAX;
    return unless_all_agree(estimate_mean(&unbounded, unit, t_95(moments->count)));
}

Estimate few_games_ratio(const Ratio *ratio) {
    return unless_all_agree(estimate_ratio(ratio, t_95(ratio->top.count)));
}

Estimate few_games_share(const Ratio *ratio, double unit) {
    Estimate share = estimate_ratio_share(ratio, unit, Z_95);
    if (!estimate_known(share))
        return share;
    double hits = moments_sum(&ratio->top) / unit;
    uint64_t trials = (uint64_t)ratio->bottom.sum;
    return (Estimate){
        share.value, fmin(share.low, estimate_proportion((uint64_t)floor(hits), trials, Z_95).low),
        fmax(share.high, estimate_proportion((uint64_t)ceil(hits), trials, Z_95).high)};
}

static int rising(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

MedianRange median_range_of(const Readings *readings, double unit) {
    size_t count = readings->count;
    if (!count)
        return (MedianRange){0, NAN, NAN, NAN};
    Arena *arena = arena_new_small();
    int64_t *sorted = arena_copy(arena, readings->items, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, rising);
    int64_t lower = sorted[(count - 1) / 2], upper = sorted[count / 2];
    MedianRange range = {count, ((double)lower + (double)upper) / 2 / unit,
                         (double)sorted[0] / unit, (double)sorted[count - 1] / unit};
    arena_free(arena);
    return range;
}
