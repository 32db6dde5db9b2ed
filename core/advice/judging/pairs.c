#include "core/advice/judging/pairs.h"

#include "core/advice/experiments/rule_text.h"

#include <stdlib.h>

enum {
    MANY = 4, /* copies of each: a combination in a large deck needs several to come together */
    GAMES_A_GLANCE = 24,
    MOST_PAIRS = 2000,
    MOST_FORCED_CLAIMS = 18,
    MOST_DEALT_CLAIMS = 24,
};

/* In standard errors: what being named together in the rules counts for, and being shunned. */
static const double NAMED_BONUS = 1, SHUNNED_BONUS = 0.5;
static const double NAMED_RANK = 1e6; /* above any other */

typedef struct RankedPair {
    CardPair pair;
    uint32_t times;
    double rank;
} RankedPair;

typedef VECTOR(RankedPair) RankedPairs;

static int by_rank(const void *a, const void *b) {
    const RankedPair *first = a, *second = b;
    if (first->rank != second->rank)
        return first->rank > second->rank ? -1 : 1;
    if (first->pair.first != second->pair.first)
        return first->pair.first < second->pair.first ? -1 : 1;
    if (first->pair.second != second->pair.second)
        return first->pair.second < second->pair.second ? -1 : 1;
    return (first->times > second->times) - (first->times < second->times);
}

static void sort_pairs(RankedPairs *pairs) {
    if (pairs->count)
        qsort(pairs->items, pairs->count, sizeof *pairs->items, by_rank);
}

static bool has_copies(const Lineup *lineup, CardPair pair, uint32_t times) {
    uint32_t first = lineup_card(lineup, pair.first)->count,
             second = lineup_card(lineup, pair.second)->count;
    return pair.first == pair.second ? first > times : first + 1 >= times && second + 1 >= times;
}

static size_t find_glance(const Experiments *glances, size_t first, size_t second, uint32_t times) {
    Experiment wanted = experiment_on_glance(first, second, times);
    for (size_t i = 0; i < glances->count; i++)
        if (experiment_equal(&glances->items[i], &wanted))
            return i;
    return NOT_FOUND;
}

static double chance_of_offer(const GameProfile *profile, const Census *census, size_t card) {
    return (double)census_item(census, card)->sides_offered /
           fmax(1, census_games(census) * profile->payoff.sides);
}

static RankedPairs rank_candidates(Arena *arena, const Census *census, const CardAccess *access) {
    const Lineup *lineup = census_batch(census)->lineup;
    size_t cards = lineup_cards(lineup);
    uint32_t *in_rules =
        ARENA_ARRAY(arena, uint32_t, cards * cards); /* higher for the more telling */
    CardPairs together = rules_pair_cards(arena, lineup);
    for (size_t i = together.count; i-- > 0;)
        in_rules[together.items[i].first * cards + together.items[i].second] =
            (uint32_t)(together.count - i);
    RankedPairs ranked = {0};
    for (size_t first = 0; first < cards; first++) {
        for (size_t second = first; second < cards; second++) {
            CardPair pair = {first, second};
            if (access[first].choice != ACCESS_CHOSEN || access[second].choice != ACCESS_CHOSEN ||
                !has_copies(lineup, pair, 1))
                continue;
            Reading seen = census_synergy(census, pair);
            double rank =
                seen.value / seen.error +
                SHUNNED_BONUS * (item_is_shunned(census, first) + item_is_shunned(census, second));
            uint32_t telling = in_rules[first * cards + second];
            VECTOR_PUSH(arena, ranked,
                        (RankedPair){pair, 0, telling ? NAMED_RANK + telling : rank});
        }
    }
    sort_pairs(&ranked);
    return ranked;
}

PairPlan pairs_plan(const Testbed *testbed, const GameProfile *profile, const Census *census,
                    const CardAccess *access, double work) {
    Arena *arena = testbed->arena;
    const Lineup *lineup = census_batch(census)->lineup;
    PairPlan plan = {0};
    RankedPairs ranked = rank_candidates(arena, census, access);
    plan.possible = ranked.count;
    /* Every deal is played freely, and again for each glance whose cards it offers. So a pair that
     * is seldom offered needs many deals, and those are paid for by all. */
    double games = work / profile->cost, games_a_deal = 1;
    VECTOR_EACH (candidate, ranked) {
        CardPair pair = candidate->pair;
        double first = chance_of_offer(profile, census, pair.first),
               second = chance_of_offer(profile, census, pair.second);
        if (plan.pairs.count == MOST_PAIRS ||
            (plan.pairs.count && games / games_a_deal * first * second < GAMES_A_GLANCE))
            continue;
        VECTOR_PUSH(arena, plan.pairs, pair);
        plan.named += candidate->rank > NAMED_RANK;
        for (uint32_t times = 1; times <= MANY && has_copies(lineup, pair, times);
             times += MANY - 1) {
            const struct {
                size_t first, second;
                uint32_t times;
                double chance;
            } wanted[] = {{pair.first, pair.second, pair.first == pair.second ? 2 * times : times,
                           first * second},
                          {pair.first, pair.first, times, first},
                          {pair.second, pair.second, times, second}};
            for (size_t i = 0; i < COUNT_OF(wanted); i++) {
                if (find_glance(&plan.glances, wanted[i].first, wanted[i].second,
                                wanted[i].times) != NOT_FOUND)
                    continue;
                VECTOR_PUSH(
                    arena, plan.glances,
                    experiment_on_glance(wanted[i].first, wanted[i].second, wanted[i].times));
                games_a_deal += wanted[i].chance;
            }
        }
    }
    return plan;
}

static Reading glance_gain(const Series *glances, const Payoff *payoff, size_t first, size_t second,
                           uint32_t times) {
    size_t index = find_glance(series_experiments(glances), first, second, times);
    ArmMeans arms = index == NOT_FOUND ? (ArmMeans){0} : series_arms(glances, index);
    return arm_difference(&arms, payoff, ARM_BOTH, ARM_FREE);
}

/* What the two cards gain by themselves. A glance at one card leaves the side free to add the
 * other. So if each seems to gain about what both do, the players may know the combination already,
 * and only the full experiment can tell. */
static double gain_apart(const Series *glances, const Payoff *payoff, CardPair pair, uint32_t times,
                         double both) {
    double first = fmax(0, glance_gain(glances, payoff, pair.first, pair.first, times).value),
           second = fmax(0, glance_gain(glances, payoff, pair.second, pair.second, times).value);
    return pair.first != pair.second && 2 * fmin(first, second) > both ? fabs(first - second)
                                                                       : first + second;
}

void pairs_suspect_forced(Arena *arena, const PairPlan *plan, const Series *glances,
                          const Payoff *payoff, Claims *claims) {
    RankedPairs ranked = {0};
    for (size_t i = 0; i < plan->pairs.count; i++) {
        CardPair pair = plan->pairs.items[i];
        for (uint32_t times = 1; times <= MANY; times += MANY - 1) {
            Reading both = glance_gain(glances, payoff, pair.first, pair.second,
                                       pair.first == pair.second ? 2 * times : times);
            double apart = gain_apart(glances, payoff, pair, times, both.value);
            double rank = (both.value - apart - PAYOFF_MARGIN * payoff->spread) / both.error +
                          (i < plan->named ? NAMED_BONUS : 0);
            if (isfinite(both.error) && rank > 0)
                VECTOR_PUSH(arena, ranked, (RankedPair){pair, times, rank});
        }
    }
    sort_pairs(&ranked);
    for (size_t i = 0; i < ranked.count && i < MOST_FORCED_CLAIMS; i++) {
        const RankedPair *best = &ranked.items[i];
        VECTOR_PUSH(arena, *claims,
                    (Claim){VERDICT_COMBO,
                            BASIS_FORCED_PAIR,
                            {best->pair.first, best->pair.second},
                            2,
                            experiment_on_pair(best->pair.first, best->pair.second, best->times),
                            .strength = best->rank - NAMED_BONUS});
    }
}

void pairs_suspect_dealt(Arena *arena, const Census *census, const CardAccess *access,
                         const Payoff *payoff, Claims *claims) {
    const Lineup *lineup = census_batch(census)->lineup;
    RankedPairs ranked = {0};
    for (size_t first = 0; first < lineup_cards(lineup); first++) {
        for (size_t second = first; second < lineup_cards(lineup); second++) {
            CardPair pair = {first, second};
            if (!access[first].lucky || access[first].luck != LUCK_DEALT || !access[second].lucky ||
                access[second].luck != LUCK_DEALT || !has_copies(lineup, pair, 1))
                continue;
            Reading seen = census_synergy(census, pair);
            double rank = (seen.value - PAYOFF_MARGIN * payoff->spread) / seen.error;
            if (rank > 1)
                VECTOR_PUSH(arena, ranked, (RankedPair){pair, 1, rank});
        }
    }
    sort_pairs(&ranked);
    for (size_t i = 0; i < ranked.count && i < MOST_DEALT_CLAIMS; i++)
        VECTOR_PUSH(arena, *claims,
                    (Claim){VERDICT_COMBO,
                            BASIS_DEALT_PAIR,
                            {ranked.items[i].pair.first, ranked.items[i].pair.second},
                            2,
                            .strength = ranked.items[i].rank});
}
