#include "core/balance/comparison.h"

#include "core/balance/paired/paired_runs.h"
#include "core/sim/win_rates.h"

#include <string.h>

static const double SETTLED_CHANGE = 0.05; /* see `is_settled` */

static Contrast metric_contrast(const PairedRuns *runs, size_t at, double z) {
    const Metric *metric = &runs->metrics.items[at];
    const MetricMoments *moments = &runs->moments[at];
    Quantity quantity = metric->quantity;
    Contrast contrast = {.key = metric->key,
                         .name = metric->name,
                         .of_winning = quantity == QUANTITY_WIN || quantity == QUANTITY_TIE ||
                                       quantity == QUANTITY_MARGIN,
                         .percent = quantity == QUANTITY_WIN || quantity == QUANTITY_TIE ||
                                    quantity == QUANTITY_UNFINISHED ||
                                    quantity == QUANTITY_MEASURE};
    for (size_t i = 0; quantity == QUANTITY_MEASURE && i < runs->count; i++)
        contrast.percent &=
            metric->index[i] == NOT_FOUND ||
            measure_is_share(&runs->of_arm[i]->labels, metric->index[i], &moments->values[i]);
    for (size_t i = 0; i < runs->count; i++) {
        bool lacking = metric->index[i] == NOT_FOUND;
        bool comes_or_goes =
            quantity == QUANTITY_PART && lacking != (metric->index[0] == NOT_FOUND);
        contrast.arms[i] =
            (ArmEstimate){(contrast.percent ? estimate_share : estimate_mean)(&moments->values[i],
                                                                              metric->unit, Z_95),
                          estimate_mean(&moments->differences[i], metric->unit, Z_95), lacking,
                          comes_or_goes || difference_sign(&moments->differences[i], z) != 0};
    }
    return contrast;
}

static bool same_seatings(const RunLabels *a, const RunLabels *b) {
    for (size_t i = 0; i < a->factions.count && i < b->factions.count; i++)
        if (strcmp(a->factions.items[i], b->factions.items[i]) != 0)
            return a->seating.seats > 0;
    return a->factions.count == b->factions.count || a->seating.seats;
}

static const Ratio *faction_wins(const Run *run, const Metric *metric, size_t arm) {
    static const Ratio none;
    size_t faction = metric->index[arm], rival = metric->rival[arm];
    return faction == NOT_FOUND ? &none
           : rival == NOT_FOUND
               ? &run->totals->factions[faction].wins
               : &run->totals->matchups[faction * run->labels.factions.count + rival];
}

/* Arms with other factions seat them otherwise, so their games cannot be paired. */
static Contrast faction_contrast(const PairedRuns *runs, size_t at, double z) {
    const Metric *metric = &runs->metrics.items[at];
    Contrast contrast = {metric->key, metric->name, .percent = true, .of_winning = true};
    const Ratio *base = faction_wins(runs->of_arm[0], metric, 0);
    for (size_t i = 0; i < runs->count; i++) {
        const Ratio *wins = faction_wins(runs->of_arm[i], metric, i);
        const Moments *differences = &runs->moments[at].differences[i];
        ArmEstimate *own = &contrast.arms[i];
        *own = (ArmEstimate){estimate_ratio_share(wins, WIN_UNITS, Z_95), NO_ESTIMATE,
                             .lacking = metric->index[i] == NOT_FOUND};
        if (own->lacking || contrast.arms->lacking) {
            own->real = own->lacking != contrast.arms->lacking;
        } else if (same_seatings(&runs->of_arm[0]->labels, &runs->of_arm[i]->labels)) {
            own->change = estimate_mean(differences, WIN_UNITS * moments_mean(&wins->bottom), Z_95);
            own->real = difference_sign(differences, z) != 0;
        } else {
            Estimate strict = estimate_difference(estimate_ratio_share(wins, WIN_UNITS, z),
                                                  estimate_ratio_share(base, WIN_UNITS, z));
            own->change = estimate_difference(own->value, contrast.arms->value);
            own->real = strict.low > 0 || strict.high < 0;
        }
    }
    return contrast;
}

/* A gap belongs to a whole run and not to a game, so its change comes from the two intervals. */
static Contrast gap_contrast(const PairedRuns *runs, double risk) {
    Contrast contrast = {
        .key = "seat_gap", .name = "Seat gap", .percent = true, .of_winning = true};
    Estimate base = NO_ESTIMATE;
    for (size_t i = 0; i < runs->count; i++) {
        const Run *run = runs->of_arm[i];
        Estimate gap = seat_gap(run->totals, &run->labels, 0.05);
        Estimate strict = seat_gap(run->totals, &run->labels, risk);
        Estimate change = estimate_difference(strict, base);
        contrast.arms[i] =
            (ArmEstimate){gap, i ? estimate_difference(gap, contrast.arms[0].value) : NO_ESTIMATE,
                          false, change.low > 0 || change.high < 0};
        base = i ? base : strict;
    }
    return contrast;
}

/* Whether a change of five points in a win rate would have shown; that is a tenth of how much wins
 * vary from game to game, and the same is asked of scores where they are what counts. */
static bool is_settled(const PairedRuns *runs, size_t arm, const CountComparison *compared) {
    bool by_score = compared->plays_for_score, settled = compared->games >= FEWEST_SETTLING_GAMES;
    for (size_t at = 0; at < runs->metrics.count; at++) {
        const Metric *metric = &runs->metrics.items[at];
        if (metric->quantity == QUANTITY_FACTION && metric->rival[0] == NOT_FOUND && !by_score) {
            Estimate change = faction_contrast(runs, at, Z_95).arms[arm].change;
            settled &= !(change.low < -SETTLED_CHANGE || change.high > SETTLED_CHANGE);
        }
        if (metric->quantity != (by_score ? QUANTITY_SCORE : QUANTITY_WIN))
            continue;
        const MetricMoments *moments = &runs->moments[at];
        Estimate change = estimate_mean(&moments->differences[arm], metric->unit, Z_95);
        double widest =
            by_score ? sqrt(moments_variance(&moments->values[0])) / 10 : SETTLED_CHANGE;
        settled &= change.low >= -widest && change.high <= widest;
    }
    return settled;
}

static CountComparison compare_runs(const PairedRuns *runs) {
    const Run *first = runs->of_arm[0];
    CountComparison compared = {.players = first->labels.players,
                                .games = totals_games(first->totals),
                                .whose = labels_whose_play(runs->arena, &first->labels),
                                .plays_for_score = true};
    for (size_t arm = 0; arm < runs->count; arm++)
        compared.plays_for_score &= runs->of_arm[arm]->labels.plays_for_score;
    size_t looks = (runs->metrics.count + 1) * (runs->count - 1) *
                   (size_t)__builtin_popcount(first->plan.options.player_counts);
    if (labels_sides(&first->labels) > 1)
        VECTOR_PUSH(runs->arena, compared.contrasts,
                    gap_contrast(runs, FINDING_RISK / (double)looks));
    for (size_t at = 0; at < runs->metrics.count; at++)
        VECTOR_PUSH(runs->arena, compared.contrasts,
                    (runs->metrics.items[at].quantity == QUANTITY_FACTION
                         ? faction_contrast
                         : metric_contrast)(runs, at, z_for(FINDING_RISK, looks)));
    for (size_t arm = 1; arm < runs->count; arm++)
        compared.settled[arm] = is_settled(runs, arm, &compared);
    return compared;
}

bool comparison_play(Arena *arena, Comparison *comparison, const ThreadPool *pool,
                     Diagnostics *diagnostics) {
    const Arm *arms = comparison->arms.items;
    EACH_PLAYER_COUNT(players, arms->options.player_counts) {
        const PairedRuns *runs =
            paired_runs_play(arena, arms, comparison->arms.count, players, pool, diagnostics);
        if (!runs)
            return false;
        VECTOR_PUSH(arena, comparison->by_players, compare_runs(runs));
        comparison->interrupted = thread_pool_stopped(pool);
        if (comparison->interrupted)
            break;
    }
    return true;
}
