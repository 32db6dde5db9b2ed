#include "core/advice/confirmation.h"

#include "core/advice/judging/retrial.h"
#include "core/advice/judging/substitutes.h"
#include "core/advice/judging/suspects.h"

#include <string.h>

enum { FEWEST_GAMES = 20, MOST_CROWDED_OUT = 4 };

static const double NARROWING_HUNDREDTHS = 7, SUBSTITUTES_HUNDREDTHS = 3,
                    CONFIRMATION_HUNDREDTHS = 17, SECOND_OPINION_HUNDREDTHS = 6,
                    BEGINNERS_HUNDREDTHS = 2;
static const double EARLY_RISK = 0.2; /* the part that is spent on stopping early */
/* In standard errors. The second training only has to lean the same way: it is the weaker. */
static const double AGREEMENT = 1.28, WORTH_MENTION = 1.28, CLEARLY = 2.58;
/* Lower, since a suspected combination keeps its cards from being called weak. */
static const double COMBO_WORTH_MENTION = 0.25;
/* An item is crowded out if a ban on another makes it so many times as common, and adds so many
 * uses to a game. */
static const double CROWDING_FACTOR = 2, CROWDING_USES = 0.25;

/* Cards take the place of cards, and actions that of others in their choice. */
static bool compete(const Lineup *lineup, size_t item, size_t other) {
    size_t cards = lineup_cards(lineup);
    if (item < cards || other < cards)
        return item != other && item < cards && other < cards;
    const Action *actions = lineup->plan.program->actions.items;
    const char *own = actions[item - cards].choice, *theirs = actions[other - cards].choice;
    return item != other && own && theirs && strcmp(own, theirs) == 0;
}

static Items find_crowded_out(Arena *arena, const Retrial *retrial, size_t index) {
    const Lineup *lineup = series_batch(retrial->series)->lineup;
    size_t banned = retrial->claims.items[index].items[0], end = lineup_items(lineup);
    bool *listed = ARENA_ARRAY(arena, bool, end);
    Items items = {0};
    while (items.count < MOST_CROWDED_OUT) {
        size_t best = NOT_FOUND;
        double most = CROWDING_USES;
        for (size_t item = 0; item < end; item++) {
            double free = series_other_uses(retrial->series, retrial->places[index], item, false),
                   instead = series_other_uses(retrial->series, retrial->places[index], item, true);
            if (!listed[item] && compete(lineup, banned, item) &&
                instead >= CROWDING_FACTOR * free && instead - free > most) {
                best = item;
                most = instead - free;
            }
        }
        if (best == NOT_FOUND)
            break;
        listed[best] = true;
        VECTOR_PUSH(arena, items, best);
    }
    return items;
}

static Verdict verdict_of(const Screening *screening, const Retrial *retrial, size_t index) {
    Arena *arena = screening->testbed->arena;
    const Payoff *payoff = &screening->profile->payoff;
    const Claim *claim = &retrial->claims.items[index];
    ArmMeans arms = retrial_arms(retrial, index);
    bool is_action = claim->items[0] >= lineup_cards(screening->lineup);
    Verdict verdict = {.on = is_action                ? ON_ACTION
                             : claim->item_count == 2 ? ON_PAIR
                                                      : ON_CARD,
                       .claim = *claim,
                       .games = (uint64_t)arms.games,
                       .effect = reading_shown(claim_effect(claim, &arms, payoff), payoff),
                       .with = payoff_shown(payoff, arms.means[claim_arm_with(claim)]),
                       .without = payoff_shown(payoff, arms.means[claim_arm_without(claim)]),
                       .apart = {payoff_shown(payoff, arms.means[ARM_FIRST]),
                                 payoff_shown(payoff, arms.means[ARM_SECOND])},
                       .typical = claim->typical.value / payoff->unit,
                       .use_rate = item_use_rate(screening->census, claim->items[0]),
                       .times = claim->experiment.times[ARM_FIRST][0],
                       .substituted = retrial_substituted(retrial, index),
                       .unrivalled = is_action && action_has_no_rival(screening, claim->items[0]),
                       .beginners = NO_ESTIMATE,
                       .replay = retrial_command(retrial, index)};
    for (size_t i = 0; i < claim->item_count; i++)
        VECTOR_PUSH(arena, verdict.items, claim->items[i]);
    if (claim->kind == VERDICT_DECISIVE && claim->basis == BASIS_BAN && !verdict.unrivalled)
        verdict.crowded_out = find_crowded_out(arena, retrial, index);
    return verdict;
}

static bool same_subject(const Claim *a, const Claim *b) {
    return a->item_count == b->item_count && memcmp(a->items, b->items, sizeof a->items) == 0;
}

static Verdict *find_subject(const Verdicts *verdicts, const Claim *claim) {
    VECTOR_EACH (verdict, *verdicts)
        if (same_subject(&verdict->claim, claim))
            return verdict;
    return NULL;
}

/* Of two verdicts on one thing the graver stays, or else the surer. */
static void keep_gravest(Arena *arena, Verdicts *verdicts, Verdict verdict) {
    Verdict *known = find_subject(verdicts, &verdict.claim);
    if (!known)
        VECTOR_PUSH(arena, *verdicts, verdict);
    else if (verdict.claim.kind < known->claim.kind ||
             (verdict.claim.kind == known->claim.kind &&
              verdict.claim.strength > known->claim.strength))
        *known = verdict;
}

static Claims claims_of(Arena *arena, const Verdicts *verdicts) {
    Claims claims = {0};
    VECTOR_EACH (verdict, *verdicts)
        VECTOR_PUSH(arena, claims, verdict->claim);
    return claims;
}

static void drop_settled(Verdicts *open, const Verdicts *settled) {
    size_t count = 0;
    VECTOR_EACH (verdict, *open)
        if (!find_subject(settled, &verdict->claim))
            open->items[count++] = *verdict;
    open->count = count;
}

static bool ask_second(const Screening *screening, const Lineup *second, const Verdicts *held,
                       Confirmation *confirmation) {
    const Testbed *testbed = screening->testbed;
    Retrial *retrial = retrial_play(
        testbed, second, screening->profile, claims_of(testbed->arena, held),
        stage_first_game(STAGE_SECOND_OPINION), testbed_work(testbed, SECOND_OPINION_HUNDREDTHS));
    for (size_t i = 0; retrial && i < held->count; i++) {
        ArmMeans arms = retrial_arms(retrial, i);
        double leaning = claim_leaning(&held->items[i].claim, &arms, &screening->profile->payoff);
        keep_gravest(testbed->arena,
                     leaning > AGREEMENT ? &confirmation->verdicts : &confirmation->disputed,
                     held->items[i]);
    }
    return retrial != NULL;
}

bool claims_confirm(const Screening *screening, const Lineup *second, double risk,
                    Confirmation *confirmation) {
    const Testbed *testbed = screening->testbed;
    const GameProfile *profile = screening->profile;
    Claims claims = suspects_of(screening);
    double work = testbed_work(testbed, CONFIRMATION_HUNDREDTHS);
    Confirmation found = {0};
    if (!retrial_narrow(testbed, screening->lineup, profile, &claims,
                        testbed_work(testbed, NARROWING_HUNDREDTHS), work, &found.untested) ||
        !substitutes_find(screening, &claims, testbed_work(testbed, SUBSTITUTES_HUNDREDTHS)))
        return false;
    /* A claim can be wrong in only one direction, and `z_for` allows for two. */
    double z = z_for(2 * risk * (1 - EARLY_RISK), claims.count),
           z_early = z_for(2 * risk * EARLY_RISK, claims.count * RETRIAL_EARLY_LOOKS);
    Retrial *retrial = retrial_settle(testbed, screening->lineup, profile, claims, z_early, work);
    if (!retrial)
        return false;
    Verdicts held = {0};
    for (size_t i = 0; i < claims.count; i++) {
        ArmMeans arms = retrial_arms(retrial, i);
        double strength = claims.items[i].strength =
            claim_strength(&claims.items[i], &arms, &profile->payoff);
        if (strength > z && arms.games >= FEWEST_GAMES)
            VECTOR_PUSH(testbed->arena, held, verdict_of(screening, retrial, i));
        else if (strength >
                 (claims.items[i].kind == VERDICT_COMBO ? COMBO_WORTH_MENTION : WORTH_MENTION))
            keep_gravest(testbed->arena, &found.unsettled, verdict_of(screening, retrial, i));
    }
    if (!ask_second(screening, second, &held, &found))
        return false;
    drop_settled(&found.disputed, &found.verdicts);
    drop_settled(&found.unsettled, &held);
    *confirmation = found;
    return true;
}

bool verdicts_try_beginners(const Screening *screening, const Lineup *beginners,
                            Verdicts *verdicts) {
    const Testbed *testbed = screening->testbed;
    const Payoff *payoff = &screening->profile->payoff;
    Retrial *retrial = retrial_play(
        testbed, beginners, screening->profile, claims_of(testbed->arena, verdicts),
        stage_first_game(STAGE_CONFIRMATION), testbed_work(testbed, BEGINNERS_HUNDREDTHS));
    for (size_t i = 0; retrial && i < verdicts->count; i++) {
        Verdict *verdict = &verdicts->items[i];
        ArmMeans arms = retrial_arms(retrial, i);
        if (arms.games < FEWEST_GAMES)
            continue;
        Reading effect = claim_effect(&verdict->claim, &arms, payoff);
        verdict->beginners = reading_shown(effect, payoff);
        /* It differs if beginners feel clearly less than half of it. */
        double half = verdict->effect.value * payoff->unit / 2;
        verdict->differs_for_beginners =
            (half - effect.value) * copysign(1, half) > CLEARLY * effect.error;
    }
    return retrial != NULL;
}
