#include "core/advice/faction_verdicts.h"

#include "core/sim/win_rates.h"

#include <stdlib.h>

enum { FEWEST_GAMES = 20 };

/* In standard errors, as for cards. */
static const double AGREEMENT = 1.28, WORTH_MENTION = 1.28, CLEARLY = 2.58;

bool factions_can_be_judged(const Lineup *lineup) {
    return lineup->labels.factions.count > 1 && !lineup->labels.seating.seats;
}

/* The win rate or the score of the mean seat. */
static double even_share(const Run *run, const Payoff *payoff) {
    double sum = 0;
    for (int seat = 0; seat < payoff->players; seat++)
        sum += payoff->points ? moments_mean(&run->totals->game->scores[seat])
                              : seat_win_rate(run->totals, seat, Z_95).value;
    return sum / payoff->players;
}

static Estimate figure_of(const Run *run, const Payoff *payoff, size_t faction, double z) {
    return faction_games(run->totals, faction) < FEWEST_GAMES
               ? NO_ESTIMATE
               : (payoff->points ? faction_score : faction_win_rate)(run->totals, faction, z);
}

static Estimate turned(Estimate estimate, bool round) {
    return round ? (Estimate){-estimate.value, -estimate.high, -estimate.low} : estimate;
}

/* How much better than an even share the faction does. */
static Estimate edge_of(const Run *run, const Payoff *payoff, size_t faction, double z) {
    Estimate own = figure_of(run, payoff, faction, z);
    double even = even_share(run, payoff);
    return turned((Estimate){own.value - even, own.low - even, own.high - even},
                  payoff->points && payoff->lowest_wins);
}

static int by_value(const void *left, const void *right) {
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

static double median_edge(const Run *run, const Payoff *payoff) {
    double edges[MAX_FACTIONS];
    size_t count = 0;
    for (size_t faction = 0; faction < run->labels.factions.count; faction++) {
        edges[count] = edge_of(run, payoff, faction, Z_95).value;
        count += isnan(edges[count]) ? 0 : 1;
    }
    qsort(edges, count, sizeof *edges, by_value);
    return count ? (edges[(count - 1) / 2] + edges[count / 2]) / 2 : 0;
}

/* The faction must have played. */
static uint64_t first_game_of(const Lineup *lineup, size_t faction) {
    for (uint64_t number = 1;; number++) {
        Seating seating =
            seating_of_game(lineup->plan.program->variant, lineup->labels.players, number);
        if (seating_factions(&seating, 0) >> faction & 1)
            return number;
    }
}

static Verdict verdict_on(const Testbed *testbed, const Lineup *lineup, const Payoff *payoff,
                          FactionRuns runs, size_t faction) {
    size_t item = lineup_items(lineup) + faction;
    Estimate effect = edge_of(runs.best, payoff, faction, Z_95);
    bool weak = effect.value < 0;
    Verdict verdict = {
        .on = ON_FACTION,
        .claim = {weak ? VERDICT_WEAK : VERDICT_STRONG, BASIS_SEATING, {item}, .item_count = 1},
        .games = faction_games(runs.best->totals, faction),
        .effect = effect,
        .with = figure_of(runs.best, payoff, faction, Z_95).value,
        .without = even_share(runs.best, payoff),
        .beginners = edge_of(runs.beginners, payoff, faction, Z_95),
        .differs_for_beginners =
            turned(edge_of(runs.beginners, payoff, faction, CLEARLY), weak).high <
            fabs(effect.value) / 2,
        .replay = lineup_command(testbed, lineup, first_game_of(lineup, faction), NULL)};
    VECTOR_PUSH(testbed->arena, verdict.items, item);
    return verdict;
}

void factions_judge(const Testbed *testbed, const Lineup *lineup, const Payoff *payoff,
                    FactionRuns runs, double risk, Confirmation *confirmation) {
    size_t factions = lineup->labels.factions.count;
    double z = z_for(risk, factions), median = median_edge(runs.best, payoff),
           margin = PAYOFF_MARGIN * payoff->spread / payoff->unit;
    for (size_t faction = 0; faction < factions; faction++) {
        bool weak = edge_of(runs.best, payoff, faction, z).value < 0;
        double bound = fmax(0, weak ? -median : median) + margin;
        if (!(turned(edge_of(runs.best, payoff, faction, WORTH_MENTION), weak).low > bound))
            continue;
        bool shown = turned(edge_of(runs.best, payoff, faction, z), weak).low > bound,
             agreed = turned(edge_of(runs.second, payoff, faction, AGREEMENT), weak).low > 0;
        Verdicts *list = !shown   ? &confirmation->unsettled
                         : agreed ? &confirmation->verdicts
                                  : &confirmation->disputed;
        VECTOR_PUSH(testbed->arena, *list, verdict_on(testbed, lineup, payoff, runs, faction));
    }
}
