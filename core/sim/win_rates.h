/* Who wins, read from a run's totals: by seat, by bot, by faction, and the gap between seats. And
 * the same of points, where the variant plays for score. */
#ifndef CORE_SIM_WIN_RATES_H
#define CORE_SIM_WIN_RATES_H

#include "core/sim/totals.h"
#include "core/stats/estimate.h"

/* The chance, for each kind of finding, that a report makes one where there is nothing to find. */
#define FINDING_RISK 0.01

Estimate seat_win_rate(const Totals *totals, int seat, double z);

/* Each game's wins of seat `a` less those of seat `b`. */
Moments seat_difference(const Totals *totals, int a, int b);

/* Whether in every game all seats won alike, as in solitaire and co-operative games. */
bool seats_share_a_fate(const Totals *totals, const RunLabels *labels);

/* The best seat's win rate less the worst's. The plain gap is biased upward, so the interval comes
 * from every pair of seats, and misses with a chance of at most `risk` over all of them. */
Estimate seat_gap(const Totals *totals, const RunLabels *labels, double risk);

/* A bot is named by its first seat in game 1. These are means over the seats that it has. */
int bot_seat_count(const RunLabels *labels, int bot);
Estimate bot_win_rate(const Totals *totals, const RunLabels *labels, int bot, double z);
Moments bot_difference(const Totals *totals, const RunLabels *labels, int a, int b);

/* These four need a run that plays for score. A team scores the sum of its seats. */
Estimate side_score(const Totals *totals, const RunLabels *labels, int side, double z);
Moments side_score_difference(const Totals *totals, const RunLabels *labels, int a, int b);
Estimate bot_score(const Totals *totals, const RunLabels *labels, int bot, double z);
Moments bot_score_difference(const Totals *totals, const RunLabels *labels, int a, int b);

/* Means over the seats that the faction had; unknown if it has finished no game. */
Estimate faction_win_rate(const Totals *totals, size_t faction, double z);
Estimate faction_score(const Totals *totals, size_t faction, double z);
/* Its win rate in the games where another side had the rival. */
Estimate matchup_win_rate(const Totals *totals, const RunLabels *labels, size_t faction,
                          size_t rival, double z);

static inline uint64_t faction_games(const Totals *totals, size_t faction) {
    return totals->factions[faction].wins.top.count;
}

/* Whether the measure of this number is true or false, and so a share of games. */
bool measure_is_share(const RunLabels *labels, size_t measure, const Moments *moments);
/* As a share or as a mean, accordingly. */
Estimate measure_estimate(const RunLabels *labels, size_t measure, const Moments *moments,
                          double z);

static inline size_t pair_count(int things) {
    return (size_t)(things * (things - 1) / 2);
}

#endif
