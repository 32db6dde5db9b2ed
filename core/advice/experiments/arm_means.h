/* The mean payoffs in the arms of an experiment, with their errors. Whether players were restricted
 * or the shuffle assigned the cards, a claim is a weighted sum of these. */
#ifndef CORE_ADVICE_EXPERIMENTS_ARM_MEANS_H
#define CORE_ADVICE_EXPERIMENTS_ARM_MEANS_H

#include "core/advice/experiments/payoff.h"
#include "core/stats/estimate.h"

/* The arms of an experiment on one card or action, and of one on a pair. */
enum { ARM_FREE, ARM_WITHOUT, ARM_WITH, ARM_SUBSTITUTED };
enum { ARM_NEITHER, ARM_FIRST, ARM_SECOND, ARM_BOTH, ARM_COUNT };

typedef struct ArmMeans {
    double games; /* on which the least certain arm rests */
    double means[ARM_COUNT];
    double covariances[ARM_COUNT][ARM_COUNT]; /* of the means */
} ArmMeans;

/* A figure and its standard error. */
typedef struct Reading {
    double value, error;
} Reading;

/* A few games that happen to agree prove nothing, so the error never quite vanishes. */
Reading arm_sum(const ArmMeans *arms, const Payoff *payoff, const double weights[ARM_COUNT]);

/* One arm less another. */
Reading arm_difference(const ArmMeans *arms, const Payoff *payoff, int arm, int other);

/* `a` less `b`, where their errors are independent. */
Reading reading_less(Reading a, Reading b);

/* A difference of payoffs as one of win rates or points, with its 95% interval. */
Estimate reading_shown(Reading reading, const Payoff *payoff);

#endif
