#include "core/advice/experiments/payoff.h"

#include <math.h>

/* In spreads. It keeps sums of squares within 64 bits, however wild one game's score is. */
static const double FARTHEST = 30;

int64_t payoff_of(const Payoff *payoff, const Outcome *outcome, int side) {
    if (!payoff->points)
        return outcome->wins[side];
    int64_t total = 0;
    for (int seat = side; seat < payoff->players; seat += payoff->sides)
        total += outcome->scores[seat];
    double value = ((double)total - payoff->origin) * (payoff->lowest_wins ? -1 : 1) * payoff->unit;
    return (int64_t)round(fmax(-FARTHEST * payoff->spread, fmin(value, FARTHEST * payoff->spread)));
}

double payoff_shown(const Payoff *payoff, double value) {
    return payoff->origin + value / payoff->unit * (payoff->points && payoff->lowest_wins ? -1 : 1);
}

uint32_t payoff_seats(const Payoff *payoff, int side) {
    uint32_t seats = 0;
    for (int seat = side; seat < payoff->players; seat += payoff->sides)
        seats |= 1u << seat;
    return seats;
}
