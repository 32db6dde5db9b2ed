#include "core/sim/win_rates.h"

Estimate seat_win_rate(const Totals *totals, int seat, double z) {
    int weights[MAX_PLAYERS] = {0};
    weights[seat] = 1;
    Tally wins = wins_blend(&totals->counts->by_seat, totals->counts->finished, weights);
    return estimate_share(&wins, WIN_UNITS, z);
}

Tally seat_difference(const Totals *totals, int a, int b) {
    int weights[MAX_PLAYERS] = {0};
    weights[a]++;
    weights[b]--;
    return wins_blend(&totals->counts->by_seat, totals->counts->finished, weights);
}

bool seats_share_a_fate(const Totals *totals, const Subject *subject) {
    for (int seat = 1; seat < subject->players; seat++)
        if (seat_difference(totals, 0, seat).squares)
            return false;
    return true;
}

Estimate seat_gap(const Totals *totals, const Subject *subject, double risk) {
    if (!totals->counts->finished)
        return NO_ESTIMATE;
    int sides = subject_sides(subject);
    double z = z_for(risk, pair_count(sides));
    Estimate gap = {0};
    for (int a = 0; a < sides; a++) {
        for (int b = 0; b < a; b++) {
            Tally differences = seat_difference(totals, a, b);
            double size = fabs(tally_mean(&differences)) / WIN_UNITS;
            double error = sqrt(tally_variance(&differences) / (double)differences.count);
            gap.value = fmax(gap.value, size);
            gap.low = fmax(gap.low, size - z * error / WIN_UNITS);
            gap.high = fmax(gap.high, fmin(1, size + z * error / WIN_UNITS));
        }
    }
    return gap;
}

static void weigh_seats(const Subject *subject, int bot, int weight, int weights[MAX_PLAYERS]) {
    for (int seat = 0; seat < subject->players; seat++)
        if (subject_first_seat_of_bot(subject, seat) == bot)
            weights[seat] = weight;
}

int bot_seat_count(const Subject *subject, int bot) {
    int count = 0;
    for (int seat = 0; seat < subject->players; seat++)
        count += subject_first_seat_of_bot(subject, seat) == bot;
    return count;
}

Estimate bot_win_rate(const Totals *totals, const Subject *subject, int bot, double z) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(subject, bot, 1, weights);
    Tally wins = wins_blend(&totals->counts->by_bot, totals->counts->finished, weights);
    return estimate_share(&wins, WIN_UNITS * bot_seat_count(subject, bot), z);
}

Tally bot_difference(const Totals *totals, const Subject *subject, int a, int b) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(subject, a, bot_seat_count(subject, b), weights);
    weigh_seats(subject, b, -bot_seat_count(subject, a), weights);
    return wins_blend(&totals->counts->by_bot, totals->counts->finished, weights);
}

bool is_yes_or_no(const Tally *tally) {
    return tally->least >= 0 && tally->most <= 1;
}

Estimate measure_estimate(const Tally *tally, double z) {
    return is_yes_or_no(tally) ? estimate_share(tally, 1, z) : estimate_mean(tally, 1, z);
}
