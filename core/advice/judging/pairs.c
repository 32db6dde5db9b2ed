#include "core/advice/judging/pairs.h"

#include "core/advice/experiments/rule_text.h"
#include "core/advice/judging/sort_keys.h"

#include <stdlib.h>

enum {
    /* Copies of each: a combination in a large deck needs several to come together. */
    FEWEST_MANY = 3,
    MOST_MANY = 6,
    GAMES_A_PILOT = 24,
    MOST_PAIRS = 2000,
    MOST_FORCED_CLAIMS = 18,
    MOST_DEALT_CLAIMS = 24,
};

/* In standard errors: what being named together in the rules counts for, and being shunned. */
static const double NAMED_BONUS = 1, SHUNNED_BONUS = 0.5;
static const double KNOWN_PROMISE = 1; /* at most, of a pair that the players may know */
static const double NAMED_RANK = 1e6;  /* above any other */

typedef struct RankedPair {
    CardPair pair;
    uint32_t times;
    double rank;
} RankedPair;

typedef VECTOR(RankedPair) RankedPairs;

static int by_rank(const void *a, const void *b) {
    const RankedPair *first = a, *second = b;
    double keys[][2] = {{-first->rank, -second->rank},
                        {(double)first->pair.first, (double)second->pair.first},
                        {(double)first->pair.second, (double)second->pair.second},
                        {first->times, second->times}};
    return compare_keys(keys, COUNT_OF(keys));
}

static void sort_pairs(RankedPairs *pairs) {
    if (pairs->count)
        qsort(pairs->items, pairs->count, sizeof *pairs->items, by_rank);
}

/* How many of each the deck allows, up to MOST_MANY. */
static uint32_t most_of(const Lineup *lineup, CardPair pair) {
    uint32_t first = lineup->origins[pair.first].copies,
             second = lineup->origins[pair.second].copies;
    uint32_t most = pair.first == pair.second ? first / 2 : first < second ? first : second;
    return most < MOST_MANY ? most : MOST_MANY;
}

/* The next number of each to try after `times`, from 0; or 0 when there is none. */
static uint32_t next_times(const Lineup *lineup, CardPair pair, uint32_t times) {
    uint32_t most = most_of(lineup, pair);
    return !times ? 1 : times == 1 && most >= FEWEST_MANY ? most : 0;
}

static size_t find_pilot(const Experiments *pilots, size_t first, size_t second, uint32_t times) {
    Experiment wanted = experiment_pilot(first, second, times);
    for (size_t i = 0; i < pilots->count; i++)
        if (experiment_equal(&pilots->items[i], &wanted))
            return i;
    return NOT_FOUND;
}

static double chance_of_offer(const GameProfile *profile, const Census *census, size_t card) {
    return (double)census_item(census, card)->sides_offered /
           fmax(1, census_games(census) * profile->payoff.sides);
}

/* Two cards of one faction come together more often than their own chances would say. */
static double chance_of_both(const Lineup *lineup, CardPair pair, double first, double second) {
    uint64_t a = lineup->origins[pair.first].lists, b = lineup->origins[pair.second].lists;
    if (!(a & b))
        return first * second;
    uint64_t seated = seating_factions(&lineup->labels.seating, lineup->labels.factions.count);
    return first * second * __builtin_popcountll(seated) * __builtin_popcountll(a & b) /
           (__builtin_popcountll(a) * __builtin_popcountll(b));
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
                !most_of(lineup, pair) || !census_may_meet(census, pair))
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
    /* Every deal is played freely, and again for each pilot whose cards it offers. So a pair that
     * is seldom offered needs many deals, and those are paid for by all. */
    double games = work / profile->cost, games_a_deal = 1;
    VECTOR_EACH (candidate, ranked) {
        CardPair pair = candidate->pair;
        double first = chance_of_offer(profile, census, pair.first),
               second = chance_of_offer(profile, census, pair.second),
               both = chance_of_both(lineup, pair, first, second);
        if (plan.pairs.count == MOST_PAIRS ||
            (plan.pairs.count && games / games_a_deal * both < GAMES_A_PILOT))
            continue;
        VECTOR_PUSH(arena, plan.pairs, pair);
        plan.named += candidate->rank > NAMED_RANK;
        for (uint32_t times = 0; (times = next_times(lineup, pair, times));) {
            const struct {
                size_t first, second;
                uint32_t times;
                double chance;
            } wanted[] = {
                {pair.first, pair.second, pair.first == pair.second ? 2 * times : times, both},
                {pair.first, pair.first, times, first},
                {pair.second, pair.second, times, second}};
            for (size_t i = 0; i < COUNT_OF(wanted); i++) {
                if (find_pilot(&plan.pilots, wanted[i].first, wanted[i].second, wanted[i].times) !=
                    NOT_FOUND)
                    continue;
                VECTOR_PUSH(arena, plan.pilots,
                            experiment_pilot(wanted[i].first, wanted[i].second, wanted[i].times));
                games_a_deal += wanted[i].chance;
            }
        }
    }
    return plan;
}

/* Against free play on the same deals, or against an even share if that is the surer. A faction
 * need not have an even share. */
static Reading pilot_gain(const Series *pilots, const Payoff *payoff, size_t first, size_t second,
                          uint32_t times) {
    size_t index = find_pilot(series_experiments(pilots), first, second, times);
    ArmMeans arms = index == NOT_FOUND ? (ArmMeans){0} : series_arms(pilots, index);
    Reading paired = arm_difference(&arms, payoff, ARM_BOTH, ARM_FREE),
            plain = arm_sum(&arms, payoff, (double[ARM_COUNT]){[ARM_BOTH] = 1});
    for (int side = 0; side < payoff->sides; side++)
        plain.value -= (double)payoff->means[side] / payoff->sides;
    bool even = !series_batch(pilots)->lineup->labels.factions.count;
    return even && plain.error < paired.error ? plain : paired;
}

/* In standard errors: how much a pair looks like a combination. */
static double promise_of(const Series *pilots, const Payoff *payoff, CardPair pair,
                         uint32_t times) {
    bool twice = pair.first == pair.second;
    Reading both = pilot_gain(pilots, payoff, pair.first, pair.second, twice ? 2 * times : times);
    double first = pilot_gain(pilots, payoff, pair.first, pair.first, times).value,
           second = pilot_gain(pilots, payoff, pair.second, pair.second, times).value;
    double lower = fmin(first, second), higher = fmax(first, second);
    if (isinf(both.error))
        return -INFINITY;
    /* A pilot of one card leaves the side free to add the other. So if each seems to gain about
     * what both do, the players may know the combination already; or the cards may just be good. */
    if (!twice && lower > 0 && 2 * lower > both.value)
        return fmin(KNOWN_PROMISE, (both.value - (higher - lower)) / both.error / 2);
    /* That both are bad alone and fair together is a sign too. */
    double beyond = both.value - fmax(0, first) - fmax(0, second) - fmin(0, higher) / 2;
    return (beyond - PAYOFF_MARGIN * payoff->spread) / both.error;
}

void pairs_suspect_forced(Arena *arena, const PairPlan *plan, const Series *pilots,
                          const Payoff *payoff, Claims *claims) {
    RankedPairs ranked = {0};
    for (size_t i = 0; i < plan->pairs.count; i++) {
        CardPair pair = plan->pairs.items[i];
        uint32_t times = next_times(series_batch(pilots)->lineup, pair, 1);
        double few = promise_of(pilots, payoff, pair, 1),
               many = times ? promise_of(pilots, payoff, pair, times) : -INFINITY;
        /* The rules name the most telling pairs first. */
        double bonus = i < plan->named ? NAMED_BONUS * (1 + 1 / (double)(i + 1)) : 0;
        if (many + bonus > 0)
            VECTOR_PUSH(arena, ranked, (RankedPair){pair, times, many + bonus});
        if (few + bonus > 0 && few > many)
            VECTOR_PUSH(arena, ranked, (RankedPair){pair, 1, few + bonus});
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
                            .strength = best->rank});
    }
}

void pairs_suspect_dealt(Arena *arena, const Census *census, const CardAccess *access,
                         const Payoff *payoff, Claims *claims) {
    const Lineup *lineup = census_batch(census)->lineup;
    RankedPairs ranked = {0};
    size_t seen_pairs = 0, gaining = 0;
    for (size_t first = 0; first < lineup_cards(lineup); first++) {
        for (size_t second = first; second < lineup_cards(lineup); second++) {
            CardPair pair = {first, second};
            if (!access[first].lucky || access[first].luck != LUCK_DEALT || !access[second].lucky ||
                access[second].luck != LUCK_DEALT || !most_of(lineup, pair) ||
                !census_may_meet(census, pair))
                continue;
            Reading seen = census_synergy(census, pair);
            double rank = (seen.value - PAYOFF_MARGIN * payoff->spread) / seen.error;
            seen_pairs += isfinite(seen.error) ? 1 : 0;
            gaining += rank > 0;
            if (rank > 1)
                VECTOR_PUSH(arena, ranked, (RankedPair){pair, 1, rank});
        }
    }
    /* If most pairs go with winning, it is the winners who draw more cards. */
    if (gaining > 1 && 2 * gaining > seen_pairs)
        return;
    sort_pairs(&ranked);
    for (size_t i = 0; i < ranked.count && i < MOST_DEALT_CLAIMS; i++)
        VECTOR_PUSH(arena, *claims,
                    (Claim){VERDICT_COMBO,
                            BASIS_DEALT_PAIR,
                            {ranked.items[i].pair.first, ranked.items[i].pair.second},
                            2,
                            .strength = ranked.items[i].rank});
}
