#include "core/stats/estimate.h"

double z_for(double risk, size_t looks) {
    double each = risk / (double)(looks ? looks : 1);
    double low = 0, high = 40;
    for (int step = 0; step < 60; step++) {
        double middle = (low + high) / 2;
        *(erfc(middle / M_SQRT2) > each ? &low : &high) = middle;
    }
    /* Rounded, so that the last bits of one maths library or another never reach a report. */
    return round(high * 1e6) / 1e6;
}

Estimate estimate_mean(const Moments *moments, double unit, double z) {
    if (!moments->count)
        return NO_ESTIMATE;
    double mean = moments_mean(moments);
    if (moments->count < 2)
        return (Estimate){mean / unit, -INFINITY, INFINITY};
    double reach = z * sqrt(moments_variance(moments) / (double)moments->count);
    return (Estimate){mean / unit, fmax(mean - reach, (double)moments->least) / unit,
                      fmin(mean + reach, (double)moments->most) / unit};
}

/* The square of the ratio's standard error, by the delta method. */
static double ratio_error_squared(const Ratio *ratio, double value) {
    if (ratio->top.count < 2)
        return INFINITY;
    double top = moments_variance(&ratio->top), bottom = moments_variance(&ratio->bottom);
    double covariance = (moments_variance(&ratio->both) - top - bottom) / 2;
    double variance = top - 2 * value * covariance + value * value * bottom;
    double mean = moments_mean(&ratio->bottom);
    return fmax(0, variance) / (mean * mean * (double)ratio->top.count);
}

Estimate estimate_ratio(const Ratio *ratio, double z) {
    if (!ratio->bottom.sum)
        return NO_ESTIMATE;
    double value = moments_sum(&ratio->top) / moments_sum(&ratio->bottom);
    double reach = z * sqrt(ratio_error_squared(ratio, value));
    return (Estimate){value, value - reach, value + reach};
}

static Estimate wilson(double share, double trials, double z) {
    double pull = z * z / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, fmax(0, fmin(share, centre - reach)),
                      fmin(1, fmax(share, centre + reach))};
}

/* Shared wins vary less than a coin does. The interval is that of as many coin tosses as would
 * have the same standard error; where the games show no spread at all, of one toss a game. */
static Estimate wilson_like(double share, double error_squared, uint64_t games, double z) {
    double trials = share * (1 - share) / error_squared;
    return wilson(share, trials > 0 && error_squared > 1e-18 ? trials : (double)games, z);
}

Estimate estimate_proportion(uint64_t hits, uint64_t trials, double z) {
    return trials ? wilson((double)hits / (double)trials, (double)trials, z) : NO_ESTIMATE;
}

Estimate estimate_share(const Moments *moments, double unit, double z) {
    if (!moments->count)
        return NO_ESTIMATE;
    double error_squared = moments_variance(moments) / (double)moments->count / (unit * unit);
    return wilson_like(moments_mean(moments) / unit, error_squared, moments->count, z);
}

Estimate estimate_ratio_share(const Ratio *ratio, double unit, double z) {
    if (!ratio->bottom.sum)
        return NO_ESTIMATE;
    double value = moments_sum(&ratio->top) / moments_sum(&ratio->bottom);
    return wilson_like(value / unit, ratio_error_squared(ratio, value) / (unit * unit),
                       ratio->top.count, z);
}

Estimate estimate_difference(Estimate a, Estimate b) {
    double value = a.value - b.value;
    return (Estimate){value, value - hypot(a.value - a.low, b.high - b.value),
                      value + hypot(a.high - a.value, b.value - b.low)};
}

/* The spread is taken about 0, as it would be if there were no difference. Taken about the mean it
 * would vanish whenever a few games happened to agree, and luck would pass for proof. */
int difference_sign(const Moments *differences, double z) {
    double sum = moments_sum(differences), doubt = z * sqrt((double)differences->squares);
    return (sum > doubt) - (sum < -doubt);
}
