#include "core/sim/win_rates.h"

Estimate seat_win_rate(const Totals *totals, int seat, double z) {
    int weights[MAX_PLAYERS] = {0};
    weights[seat] = 1;
    Moments wins = wins_blend(&totals->counts->by_seat, totals->counts->finished, weights);
    return estimate_share(&wins, WIN_UNITS, z);
}

Moments seat_difference(const Totals *totals, int a, int b) {
    int weights[MAX_PLAYERS] = {0};
    weights[a]++;
    weights[b]--;
    return wins_blend(&totals->counts->by_seat, totals->counts->finished, weights);
}

bool seats_share_a_fate(const Totals *totals, const RunLabels *labels) {
    for (int seat = 1; seat < labels->players; seat++)
        if (seat_difference(totals, 0, seat).squares)
            return false;
    return true;
}

Estimate seat_gap(const Totals *totals, const RunLabels *labels, double risk) {
    if (!totals->counts->finished)
        return NO_ESTIMATE;
    int sides = labels_sides(labels);
    double z = z_for(risk, pair_count(sides));
    Estimate gap = {0};
    for (int a = 0; a < sides; a++) {
        for (int b = 0; b < a; b++) {
            Moments differences = seat_difference(totals, a, b);
            double size = fabs(moments_mean(&differences)) / WIN_UNITS;
            double error = sqrt(moments_variance(&differences) / (double)differences.count);
            gap.value = fmax(gap.value, size);
            gap.low = fmax(gap.low, size - z * error / WIN_UNITS);
            gap.high = fmax(gap.high, fmin(1, size + z * error / WIN_UNITS));
        }
    }
    return gap;
}

static void weigh_seats(const RunLabels *labels, int bot, int weight, int weights[MAX_PLAYERS]) {
    for (int seat = 0; seat < labels->players; seat++)
        if (labels_first_seat_of_bot(labels, seat) == bot)
            weights[seat] = weight;
}

int bot_seat_count(const RunLabels *labels, int bot) {
    int count = 0;
    for (int seat = 0; seat < labels->players; seat++)
        count += labels_first_seat_of_bot(labels, seat) == bot;
    return count;
}

Estimate bot_win_rate(const Totals *totals, const RunLabels *labels, int bot, double z) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(labels, bot, 1, weights);
    Moments wins = wins_blend(&totals->counts->by_bot, totals->counts->finished, weights);
    return estimate_share(&wins, WIN_UNITS * bot_seat_count(labels, bot), z);
}

Moments bot_difference(const Totals *totals, const RunLabels *labels, int a, int b) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(labels, a, bot_seat_count(labels, b), weights);
    weigh_seats(labels, b, -bot_seat_count(labels, a), weights);
    return wins_blend(&totals->counts->by_bot, totals->counts->finished, weights);
}

Estimate side_score(const Totals *totals, const RunLabels *labels, int side, double z) {
    return estimate_mean(&(labels->teams ? totals->game->team_scores : totals->game->scores)[side],
                         1, z);
}

Moments side_score_difference(const Totals *totals, const RunLabels *labels, int a, int b) {
    int weights[MAX_PLAYERS] = {0}, sides = labels_sides(labels);
    for (int seat = 0; seat < labels->players; seat++)
        weights[seat] = (seat % sides == a) - (seat % sides == b);
    return scores_blend(&totals->scores->by_seat, totals->counts->finished, weights);
}

Estimate bot_score(const Totals *totals, const RunLabels *labels, int bot, double z) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(labels, bot, 1, weights);
    Moments scores = scores_blend(&totals->scores->by_bot, totals->counts->finished, weights);
    return estimate_mean(&scores, bot_seat_count(labels, bot), z);
}

Moments bot_score_difference(const Totals *totals, const RunLabels *labels, int a, int b) {
    int weights[MAX_PLAYERS] = {0};
    weigh_seats(labels, a, bot_seat_count(labels, b), weights);
    weigh_seats(labels, b, -bot_seat_count(labels, a), weights);
    return scores_blend(&totals->scores->by_bot, totals->counts->finished, weights);
}

Estimate faction_win_rate(const Totals *totals, size_t faction, double z) {
    return estimate_ratio_share(&totals->factions[faction].wins, WIN_UNITS, z);
}

Estimate faction_score(const Totals *totals, size_t faction, double z) {
    return estimate_ratio(&totals->factions[faction].score, z);
}

Estimate matchup_win_rate(const Totals *totals, const RunLabels *labels, size_t faction,
                          size_t rival, double z) {
    return estimate_ratio_share(&totals->matchups[faction * labels->factions.count + rival],
                                WIN_UNITS, z);
}

/* The shards of release 0.1 do not say, and leave only the values to go by. */
bool measure_is_share(const RunLabels *labels, size_t measure, const Moments *moments) {
    return !(labels->plain_measures >> measure & 1) && moments->least >= 0 && moments->most <= 1;
}

Estimate measure_estimate(const RunLabels *labels, size_t measure, const Moments *moments,
                          double z) {
    return (measure_is_share(labels, measure, moments) ? estimate_share : estimate_mean)(moments, 1,
                                                                                         z);
}
