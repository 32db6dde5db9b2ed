#include "core/advice/experiments/arm_means.h"

Reading arm_sum(const ArmMeans *arms, const Payoff *payoff, const double weights[ARM_COUNT]) {
    if (arms->games < 1)
        return (Reading){0, INFINITY};
    double value = 0, variance = 0, one_game = 2 * payoff->spread / arms->games, unseen = 0;
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        value += weights[arm] * arms->means[arm];
        unseen += weights[arm] * weights[arm] * one_game * one_game;
        for (int other = 0; other < ARM_COUNT; other++)
            variance += weights[arm] * weights[other] * arms->covariances[arm][other];
    }
    return (Reading){value, sqrt(fmax(0, variance) + unseen)};
}

Reading arm_difference(const ArmMeans *arms, const Payoff *payoff, int arm, int other) {
    double weights[ARM_COUNT] = {0};
    weights[arm]++;
    weights[other]--;
    return arm_sum(arms, payoff, weights);
}

Reading reading_less(Reading a, Reading b) {
    return (Reading){a.value - b.value, sqrt(a.error * a.error + b.error * b.error)};
}

Estimate reading_shown(Reading reading, const Payoff *payoff) {
    if (isinf(reading.error))
        return NO_ESTIMATE;
    double most = payoff->points ? INFINITY : 1, reach = Z_95 * reading.error / payoff->unit;
    double value = fmax(-most, fmin(reading.value / payoff->unit, most));
    return (Estimate){value, fmax(-most, value - reach), fmin(most, value + reach)};
}
