#include "core/advice/judging/retrial.h"

#include "core/advice/judging/sort_keys.h"

#include <stdlib.h>

enum {
    GAMES_TO_SETTLE = 500, /* of one experiment, in all its arms */
    FEWEST_FINALISTS = 10,
    MOST_FINALISTS = 40,
    FEWEST_TO_RETIRE = 30,
    SINGLES_FOR_A_PAIR = 5, /* among the finalists */
    GAMES_A_ROUND = 16,
    ROUNDS = 2,
    /* So many deals lie between the first games of two rounds: see `stage_first_game`. */
    ROUND_GAMES = 252000000,
};

static const double LUCK_SHARE = 0.5;     /* of the work, where claims of both kinds are tested */
static const double EARLIER_WEIGHT = 0.5; /* of a claim's strength so far, beside a new round's */
static const double HOPELESS = -1.5;

static size_t place_experiment(Arena *arena, Experiments *experiments, const Experiment *wanted) {
    for (size_t i = 0; i < experiments->count; i++)
        if (experiment_equal(&experiments->items[i], wanted))
            return i;
    VECTOR_PUSH(arena, *experiments, *wanted);
    return experiments->count - 1;
}

static Retrial *retrial_new(const Testbed *testbed, const Lineup *lineup,
                            const GameProfile *profile, Claims claims, uint64_t first_game) {
    Arena *arena = testbed->arena;
    Retrial *retrial = ARENA_NEW(arena, Retrial);
    *retrial = (Retrial){profile, claims, .places = ARENA_ARRAY(arena, size_t, claims.count)};
    Experiments experiments = {0};
    CardPairs pairs = {0};
    for (size_t i = 0; i < claims.count; i++) {
        const Claim *claim = &claims.items[i];
        retrial->places[i] = claim_rests_on_luck(claim)
                                 ? pairs.count
                                 : place_experiment(arena, &experiments, &claim->experiment);
        if (claim->basis == BASIS_DEALT_PAIR)
            VECTOR_PUSH(arena, pairs, (CardPair){claim->items[0], claim->items[1]});
    }
    retrial->series = series_new(testbed, lineup, profile, first_game, experiments, true);
    retrial->census = census_new(testbed, lineup, profile, first_game, &pairs);
    return retrial;
}

/* Plays the census, if any claim needs one, and gives the work that is left for the series. */
static bool play_census(const Retrial *retrial, double *work) {
    Batch *batch = census_batch(retrial->census);
    bool lucky = false;
    VECTOR_EACH (claim, retrial->claims)
        lucky |= claim_rests_on_luck(claim);
    double share = !lucky ? 0 : series_experiments(retrial->series)->count ? LUCK_SHARE : 1;
    bool played = !lucky || batch_fill(batch, *work * share, testbed_most_deals(batch->testbed));
    *work *= 1 - share;
    return played;
}

static bool play_series(const Retrial *retrial, double work, double part) {
    Batch *batch = series_batch(retrial->series);
    return !series_experiments(retrial->series)->count ||
           batch_fill(batch, work * part,
                      (uint64_t)((double)testbed_most_deals(batch->testbed) * part));
}

Retrial *retrial_play(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                      Claims claims, uint64_t first_game, double work) {
    Retrial *retrial = retrial_new(testbed, lineup, profile, claims, first_game);
    return play_census(retrial, &work) && play_series(retrial, work, 1) ? retrial : NULL;
}

/* Gives whether any experiment goes on. */
static bool retire_settled(const Retrial *retrial, double z) {
    bool any = false;
    for (size_t i = 0; i < series_experiments(retrial->series)->count; i++)
        series_retire(retrial->series, i, true);
    for (size_t i = 0; i < retrial->claims.count; i++) {
        const Claim *claim = &retrial->claims.items[i];
        if (claim_rests_on_luck(claim))
            continue;
        ArmMeans arms = retrial_arms(retrial, i);
        double strength = claim_strength(claim, &arms, &retrial->profile->payoff);
        bool stalls = series_stalls(retrial->series, retrial->places[i]);
        if (!stalls && (arms.games < FEWEST_TO_RETIRE || (strength > HOPELESS && strength <= z))) {
            series_retire(retrial->series, retrial->places[i], false);
            any = true;
        }
    }
    return any;
}

Retrial *retrial_settle(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                        Claims claims, double z_early, double work) {
    Retrial *retrial =
        retrial_new(testbed, lineup, profile, claims, stage_first_game(STAGE_CONFIRMATION));
    if (!play_census(retrial, &work))
        return NULL;
    for (int look = 1; look <= RETRIAL_EARLY_LOOKS + 1; look++) {
        if (!play_series(retrial, work, (double)look / (RETRIAL_EARLY_LOOKS + 1)))
            return NULL;
        if (!retire_settled(retrial, z_early))
            break;
    }
    return retrial;
}

bool retrial_substituted(const Retrial *retrial, size_t index) {
    if (!experiment_has_substitute(&retrial->claims.items[index].experiment))
        return false;
    ArmMeans arms = series_arms(retrial->series, retrial->places[index]);
    return arms.means[ARM_SUBSTITUTED] > arms.means[ARM_WITHOUT];
}

static ArmMeans take_substituted(ArmMeans arms) {
    arms.means[ARM_WITHOUT] = arms.means[ARM_SUBSTITUTED];
    for (int arm = 0; arm < ARM_COUNT; arm++)
        arms.covariances[arm][ARM_WITHOUT] = arms.covariances[ARM_WITHOUT][arm] =
            arms.covariances[ARM_SUBSTITUTED][arm == ARM_WITHOUT ? ARM_SUBSTITUTED : arm];
    return arms;
}

ArmMeans retrial_arms(const Retrial *retrial, size_t index) {
    const Claim *claim = &retrial->claims.items[index];
    if (claim->basis == BASIS_DEALT_PAIR)
        return census_pair(retrial->census, retrial->places[index]);
    if (claim_rests_on_luck(claim))
        return census_luck(retrial->census, claim_luck(claim), claim->items[0], claim->timing);
    ArmMeans arms = series_arms(retrial->series, retrial->places[index]);
    return retrial_substituted(retrial, index) ? take_substituted(arms) : arms;
}

const char *retrial_command(const Retrial *retrial, size_t index) {
    const Claim *claim = &retrial->claims.items[index];
    size_t place = retrial->places[index];
    if (!claim_rests_on_luck(claim))
        return claim->basis == BASIS_BAN
                   ? series_command(
                         retrial->series, place,
                         retrial_substituted(retrial, index) ? ARM_SUBSTITUTED : ARM_WITHOUT, false)
                   : series_command(retrial->series, place, claim_arm_with(claim),
                                    !claim_is_of_weakness(claim));
    const Batch *batch = census_batch(retrial->census);
    uint64_t game = claim->basis == BASIS_DEALT_PAIR
                        ? census_pair_example(retrial->census, place)
                        : census_example(retrial->census, claim_luck(claim), claim->items[0],
                                         !claim_is_of_weakness(claim));
    return game ? lineup_command(batch->testbed, batch->lineup, game, NULL) : NULL;
}

static int by_strength(const void *a, const void *b) {
    const Claim *first = a, *second = b;
    double keys[][2] = {
        {-first->strength, -second->strength},
        {(double)first->items[0], (double)second->items[0]},
        {(double)first->items[1], (double)second->items[1]},
        {first->kind, second->kind},
        {first->basis, second->basis},
        {first->experiment.times[ARM_BOTH][0], second->experiment.times[ARM_BOTH][0]}};
    return compare_keys(keys, COUNT_OF(keys));
}

/* Keeps the claims of the `most` likeliest experiments. Gives how many experiments that is. */
static size_t keep_likeliest(Arena *arena, Claims *claims, size_t most, size_t *dropped) {
    Experiments kept = {0};
    size_t count = 0;
    if (claims->count)
        qsort(claims->items, claims->count, sizeof *claims->items, by_strength);
    VECTOR_EACH (claim, *claims) {
        if (claim->strength <= HOPELESS)
            break;
        if (place_experiment(arena, &kept, &claim->experiment) < most)
            claims->items[count++] = *claim;
        else
            *dropped += claim->strength > Z_95 && claim->kind != VERDICT_COMBO;
    }
    claims->count = count;
    return kept.count < most ? kept.count : most;
}

/* Claims that are narrowed among themselves. */
typedef struct Heat {
    Claims claims;
    size_t arms; /* that an experiment plays in a deal, as a rule */
    size_t finalists;
} Heat;

static bool narrow(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                   Heat *heat, double work, size_t *dropped) {
    size_t affordable =
        (size_t)(work / ROUNDS / profile->cost / (double)heat->arms / GAMES_A_ROUND);
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t most = (size_t)fmax((double)heat->finalists + 1, (double)(affordable >> round));
        if (keep_likeliest(testbed->arena, &heat->claims, most, dropped) <= heat->finalists)
            break;
        Retrial *retrial =
            retrial_play(testbed, lineup, profile, heat->claims,
                         stage_first_game(STAGE_NARROWING) + round * ROUND_GAMES, work / ROUNDS);
        if (!retrial)
            return false;
        for (size_t i = 0; i < heat->claims.count; i++) {
            ArmMeans arms = retrial_arms(retrial, i);
            Claim *claim = &heat->claims.items[i];
            claim->strength =
                EARLIER_WEIGHT * claim->strength +
                (arms.games > 0 ? claim_strength(claim, &arms, &profile->payoff) : HOPELESS / 2);
        }
    }
    keep_likeliest(testbed->arena, &heat->claims, heat->finalists, dropped);
    return true;
}

bool retrial_narrow(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                    Claims *claims, double work, double final_work, size_t *dropped) {
    Arena *arena = testbed->arena;
    size_t finalists = (size_t)fmax(
        FEWEST_FINALISTS, fmin(final_work / profile->cost / GAMES_TO_SETTLE, MOST_FINALISTS));
    /* A pair has had only a pilot, and would never get past the single cards. One census serves
     * all claims that rest on luck, so those need no narrowing. */
    Heat heats[] = {{.arms = 2, .finalists = finalists},
                    {.arms = ARM_COUNT, .finalists = finalists / SINGLES_FOR_A_PAIR}};
    Claims kept = {0};
    VECTOR_EACH (claim, *claims) {
        Claims *list =
            claim_rests_on_luck(claim) ? &kept : &heats[claim->kind == VERDICT_COMBO].claims;
        VECTOR_PUSH(arena, *list, *claim);
    }
    double share =
        heats[0].claims.count > heats[0].finalists && heats[1].claims.count > heats[1].finalists
            ? 0.5
            : 1;
    for (size_t i = 0; i < COUNT_OF(heats); i++) {
        if (!narrow(testbed, lineup, profile, &heats[i], work * share, dropped))
            return false;
        VECTOR_EACH (claim, heats[i].claims)
            VECTOR_PUSH(arena, kept, *claim);
    }
    *claims = kept;
    return true;
}
