/* The insides of a census: the sums that census.c adds up and census_estimates.c reads. */
#ifndef CORE_ADVICE_EXPERIMENTS_CENSUS_SUMS_H
#define CORE_ADVICE_EXPERIMENTS_CENSUS_SUMS_H

#include "core/advice/experiments/census.h"

enum { COPY_UNIT = 256 }; /* one card, in sums of luck times copies */

/* A game is one trial. Its `gain` is luck times payoff, and its `extra` luck times copies, each
 * summed over the sides: their ratio is the effect of a copy, with luck as the instrument. */
typedef struct LuckTally {
    int64_t gain, extra, luck_squares;
    int64_t gain_squares, gain_extra, extra_squares;
    int64_t copies[MAX_PLAYERS];
} LuckTally;

typedef struct PayoffSum {
    int64_t count, sum;
} PayoffSum;

typedef struct PayoffCell {
    int64_t count, sum, squares;
} PayoffCell;

/* What one pair came to among holders that are alike: of one side, or else of one faction. */
typedef struct PairTally {
    PayoffCell cells[ARM_COUNT];
} PairTally;

typedef struct CardExamples {
    uint64_t pile; /* the lowest, which joins as examples do */
    uint64_t games[LUCK_KIND_COUNT][2];
} CardExamples;

/* Where each part lies among a batch's sums and examples. */
typedef struct CensusParts {
    int64_t *games;
    ItemTotals *items;
    LuckTally *luck;     /* by kind and card */
    PayoffSum *holders;  /* by card: of the sides that had it, with payoffs less the side's mean */
    PayoffSum *together; /* the same by pair, in a rough census */
    PairTally *pairs;    /* by pair, then by side or faction */
    PayoffSum *bringers; /* by card, as `holders`: of the sides whose factions list it */
    CardExamples *examples;
    uint64_t *pair_examples;
} CensusParts;

struct Census {
    const Lineup *lineup;
    const GameProfile *profile;
    size_t cards, factions;
    bool rough;
    CardPairs pairs;
    Batch *batch;
    CensusParts parts;
};

static inline size_t pair_index(CardPair pair) {
    return pair.second * (pair.second + 1) / 2 + pair.first;
}

static inline size_t tallies_a_pair(const Census *census) {
    return census->factions ? census->factions : MAX_PLAYERS;
}

#endif
