#include "core/advice/judging/substitutes.h"

/* So many are tried for their own worth, and so many for being like the card. */
enum { BEST_CANDIDATES = 3, LIKEST_CANDIDATES = 2 };

static bool wants_substitute(const Screening *screening, const Claim *claim) {
    return (claim->basis == BASIS_BAN || claim->basis == BASIS_FORCE) &&
           !claim_is_of_weakness(claim) && claim->items[0] < lineup_cards(screening->lineup);
}

/* What one copy gained in the screening. */
static double worth_of(const Screening *screening, size_t card) {
    ArmMeans arms = series_arms(screening->singles, screening->experiment_of_item[card]);
    return arms.means[ARM_WITH] - arms.means[ARM_WITHOUT];
}

/* In how many fields two cards agree, with part of one for numbers that are near each other. */
static double likeness_of(const Lineup *lineup, size_t card, size_t other) {
    const Card *a = lineup_card(lineup, card), *b = lineup_card(lineup, other);
    double likeness = 0;
    for (size_t field = 0; field < lineup->plan.program->variant->deck->fields.count; field++) {
        Datum own = a->values[field], theirs = b->values[field];
        if (datum_equal(own, theirs))
            likeness++;
        else if (own.kind == DATUM_NUMBER && theirs.kind == DATUM_NUMBER)
            likeness += 1 - fabs((double)own.number - (double)theirs.number) /
                                (fabs((double)own.number) + fabs((double)theirs.number));
    }
    return likeness;
}

static void add_candidates(const Screening *screening, size_t card, Experiments *trials) {
    Arena *arena = screening->testbed->arena;
    size_t cards = lineup_cards(screening->lineup);
    bool *taken = ARENA_ARRAY(arena, bool, cards);
    taken[card] = true;
    for (int round = 0; round < LIKEST_CANDIDATES + BEST_CANDIDATES; round++) {
        size_t best = NOT_FOUND;
        double highest = -INFINITY;
        for (size_t other = 0; other < cards; other++) {
            if (taken[other] || screening->access[other].choice != ACCESS_CHOSEN ||
                screening->decks[other] != screening->decks[card] ||
                !lineup_are_peers(screening->lineup, card, other))
                continue;
            double merit = round < LIKEST_CANDIDATES ? likeness_of(screening->lineup, card, other)
                                                     : worth_of(screening, other);
            best = merit > highest ? other : best;
            highest = fmax(highest, merit);
        }
        if (best == NOT_FOUND)
            return;
        taken[best] = true;
        Experiment trial = experiment_with_substitute(experiment_on_item(card, 0), best);
        trial.arms &= ~(1u << ARM_WITHOUT);
        VECTOR_PUSH(arena, *trials, trial);
    }
}

/* The card's trial in which the restricted side did best, or NOT_FOUND. */
static size_t best_trial(const Series *series, size_t card) {
    const Experiments *trials = series_experiments(series);
    size_t best = NOT_FOUND;
    double highest = -INFINITY;
    for (size_t i = 0; i < trials->count; i++) {
        ArmMeans arms = series_arms(series, i);
        double result = arms.games > 0 ? arms.means[ARM_SUBSTITUTED] : -INFINITY;
        if (trials->items[i].items[0] == card && (best == NOT_FOUND || result > highest)) {
            best = i;
            highest = result;
        }
    }
    return best;
}

bool substitutes_find(const Screening *screening, Claims *claims, double work) {
    const Testbed *testbed = screening->testbed;
    bool *planned = ARENA_ARRAY(testbed->arena, bool, lineup_cards(screening->lineup));
    Experiments trials = {0};
    VECTOR_EACH (claim, *claims) {
        if (!wants_substitute(screening, claim) || planned[claim->items[0]])
            continue;
        planned[claim->items[0]] = true;
        add_candidates(screening, claim->items[0], &trials);
    }
    if (!trials.count)
        return true;
    Series *series = series_new(testbed, screening->lineup, screening->profile,
                                stage_first_game(STAGE_SUBSTITUTES), trials, false);
    if (!batch_fill(series_batch(series), work, testbed_most_deals(testbed) / 4))
        return false;
    VECTOR_EACH (claim, *claims) {
        size_t best =
            wants_substitute(screening, claim) ? best_trial(series, claim->items[0]) : NOT_FOUND;
        if (best != NOT_FOUND)
            claim->experiment =
                experiment_with_substitute(claim->experiment, trials.items[best].substitute);
    }
    return true;
}
