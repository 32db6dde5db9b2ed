#include "core/advice/judging/claim.h"

/* Where points are played for: the loss, in spreads, that halves how often a side gets the score
 * that it used to get in every other game. */
static const double DECISIVE_LOSS = 0.6745;
/* "Far more together than apart": so many times the sum of the two. */
static const double SYNERGY = 1.5;
/* Added to wins and losses alike before odds are taken, in whole wins. */
static const double ODDS_SMOOTHING = 0.01;

const char *verdict_name(VerdictKind kind) {
    static const char *const names[] = {"decisive", "combo", "strong", "dead", "weak"};
    return names[kind];
}

int claim_arm_with(const Claim *claim) {
    return claim->kind == VERDICT_COMBO ? ARM_BOTH
           : claim->basis == BASIS_BAN  ? ARM_FREE
                                        : ARM_WITH;
}

int claim_arm_without(const Claim *claim) {
    return claim->kind == VERDICT_COMBO ? ARM_NEITHER : ARM_WITHOUT;
}

Reading claim_effect(const Claim *claim, const ArmMeans *arms, const Payoff *payoff) {
    return arm_difference(arms, payoff, claim_arm_with(claim), claim_arm_without(claim));
}

static double above(Reading reading, double bound) {
    return isinf(reading.error) ? -INFINITY : (reading.value - bound) / reading.error;
}

static double below(Reading reading, double bound) {
    return above((Reading){-reading.value, reading.error}, -bound);
}

static double halving(const ArmMeans *arms, const Payoff *payoff) {
    if (payoff->points)
        return above(arm_difference(arms, payoff, ARM_FREE, ARM_WITHOUT),
                     DECISIVE_LOSS * payoff->spread);
    return above(arm_sum(arms, payoff, (double[ARM_COUNT]){[ARM_FREE] = 1, [ARM_WITHOUT] = -2}), 0);
}

static double odds(const ArmMeans *arms, int arm) {
    double rate = fmax(0, fmin(arms->means[arm] / WIN_UNITS, 1));
    return (rate + ODDS_SMOOTHING) / (1 - rate + ODDS_SMOOTHING);
}

/* Each card alone counts only for what it gains: two bad cards are no combination because a side
 * cannot lose more than every game. */
static double synergy(const ArmMeans *arms, const Payoff *payoff, double margin) {
    double least = INFINITY;
    for (int counted = 0; counted < ARM_COUNT; counted++) {
        double first = counted & ARM_FIRST ? SYNERGY : 0,
               second = counted & ARM_SECOND ? SYNERGY : 0;
        Reading beyond = arm_sum(arms, payoff, (double[]){first + second - 1, -first, -second, 1});
        least = fmin(least, above(beyond, counted ? margin : 2 * margin));
    }
    /* Where wins are rare, two cards that each triple the odds add up to more than their sum. */
    bool beyond_odds = odds(arms, ARM_BOTH) * odds(arms, ARM_NEITHER) >
                       SYNERGY * odds(arms, ARM_FIRST) * odds(arms, ARM_SECOND);
    return payoff->points || beyond_odds ? least : fmin(least, 0);
}

double claim_strength(const Claim *claim, const ArmMeans *arms, const Payoff *payoff) {
    double margin = PAYOFF_MARGIN * payoff->spread;
    Reading excess = reading_less(claim_effect(claim, arms, payoff), claim->typical);
    if (claim->kind == VERDICT_COMBO)
        return synergy(arms, payoff, margin);
    if (claim->kind == VERDICT_DECISIVE)
        return fmin(above(excess, margin), halving(arms, payoff));
    if (claim->kind == VERDICT_STRONG)
        return above(excess, margin);
    /* A card that is bad at the first chance may be good at the right one. */
    Reading free = arm_difference(arms, payoff, ARM_FREE, ARM_WITHOUT);
    /* That good players shun a dead card is evidence too, so less is asked of the games. */
    if (claim->kind == VERDICT_DEAD)
        return fmin(below(excess, -margin / 2), free.value < margin ? INFINITY : 0);
    return fmin(below(excess, -margin),
                claim->basis == BASIS_FORCE ? below(free, margin) : INFINITY);
}

double claim_leaning(const Claim *claim, const ArmMeans *arms, const Payoff *payoff) {
    if (claim->kind == VERDICT_COMBO)
        return fmin(above(claim_effect(claim, arms, payoff), 0),
                    fmin(above(arm_difference(arms, payoff, ARM_BOTH, ARM_FIRST), 0),
                         above(arm_difference(arms, payoff, ARM_BOTH, ARM_SECOND), 0)));
    Reading effect = claim_effect(claim, arms, payoff);
    if (claim_is_of_weakness(claim))
        return below(effect, fmax(0, claim->typical.value));
    /* Players who have not learnt to take a card may still show its worth when they are made to. */
    bool forced = claim->basis == BASIS_BAN && claim->experiment.arms >> ARM_WITH & 1;
    return fmax(above(effect, 0),
                forced ? above(arm_difference(arms, payoff, ARM_WITH, ARM_WITHOUT), 0) : -INFINITY);
}
