#include "core/stats/histogram.h"

enum { SLOTS_IN_DECADE = 900 };

/* Bars leave out this share at each end, so that one freak game does not flatten the picture. */
static const double TAIL = 0.0005;

size_t histogram_far_bin(int64_t value) {
    uint64_t digits = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t decades = 0;
    for (; digits >= HISTOGRAM_EXACT; digits /= 10)
        decades++;
    size_t distance =
        decades > HISTOGRAM_DECADES ? HISTOGRAM_ZERO - 1 : digits + decades * SLOTS_IN_DECADE;
    return value < 0 ? HISTOGRAM_ZERO - distance : HISTOGRAM_ZERO + distance;
}

static int64_t bin_value(size_t bin) {
    int64_t digits =
        bin < HISTOGRAM_ZERO ? HISTOGRAM_ZERO - (int64_t)bin : (int64_t)bin - HISTOGRAM_ZERO;
    int64_t scale = bin < HISTOGRAM_ZERO ? -1 : 1;
    for (; digits >= HISTOGRAM_EXACT; digits -= SLOTS_IN_DECADE)
        scale *= 10;
    return digits * scale;
}

static uint64_t total_of(const uint64_t *histogram) {
    uint64_t total = 0;
    for (size_t bin = 0; bin < HISTOGRAM_SIZE; bin++)
        total += histogram[bin];
    return total;
}

int64_t histogram_quantile(const uint64_t *histogram, double share) {
    double wanted = share * (double)total_of(histogram);
    uint64_t passed = 0;
    for (size_t bin = 0; bin < HISTOGRAM_SIZE; bin++) {
        passed += histogram[bin];
        if (histogram[bin] && (double)passed >= wanted)
            return bin_value(bin);
    }
    return 0;
}

/* Scores often come in fives or tens. Bars that ignored this would alternate with gaps. */
static int64_t grain_of(const uint64_t *histogram, int64_t from) {
    int64_t grain = 0;
    for (size_t bin = 0; bin < HISTOGRAM_SIZE; bin++) {
        int64_t other = histogram[bin] ? bin_value(bin) - from : 0;
        for (other = other < 0 ? -other : other; other;) {
            int64_t rest = grain % other;
            grain = other;
            other = rest;
        }
    }
    return grain ? grain : 1;
}

/* 1, 2, 5, 10, 20… times the grain: the first at which the values fit. */
static int64_t width_for(int64_t span, int64_t grain) {
    static const int64_t steps[] = {1, 2, 5};
    for (int64_t scale = grain;; scale *= 10)
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
            if (span / (steps[i] * scale) + 2 <= MAX_BARS)
                return steps[i] * scale;
}

Bars histogram_bars(const uint64_t *histogram) {
    Bars bars = {.total = total_of(histogram), .width = 1, .grain = 1};
    int64_t low = histogram_quantile(histogram, TAIL);
    int64_t high = histogram_quantile(histogram, 1 - TAIL);
    if (!bars.total || high < low)
        return bars;
    bars.grain = grain_of(histogram, low);
    bars.width = width_for(high - low, bars.grain);
    int64_t past_round = (low % bars.width + bars.width) % bars.width;
    bars.start = low - past_round / bars.grain * bars.grain;
    bars.count = (size_t)((high - bars.start) / bars.width) + 1;
    for (size_t bin = 0; bin < HISTOGRAM_SIZE; bin++) {
        int64_t offset = histogram[bin] ? bin_value(bin) - bars.start : -1;
        if (offset >= 0 && (size_t)(offset / bars.width) < bars.count)
            bars.heights[offset / bars.width] += histogram[bin];
    }
    return bars;
}
