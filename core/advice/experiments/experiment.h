/* Experiments by restricted play. Each deal is played once in every arm of an experiment, with one
 * side restricted as that arm says, so that the luck which the arms share cancels out. A deal
 * counts only if the side was offered the experiment's items in the first arm. */
#ifndef CORE_ADVICE_EXPERIMENTS_EXPERIMENT_H
#define CORE_ADVICE_EXPERIMENTS_EXPERIMENT_H

#include "core/advice/experiments/arm_means.h"
#include "core/advice/experiments/profile.h"

typedef struct Experiment {
    size_t items[2], item_count;
    uint32_t times[ARM_COUNT][2]; /* by arm, each item's quota */
    uint32_t arms;                /* a bit for each that is played; the first always is */
    bool free_first;              /* the first arm is free play, whatever its quotas */
    bool exclusive;
    size_t substitute; /* the card that takes the banned one's place in ARM_SUBSTITUTED */
    bool twice;        /* of two copies of one card, so that the second arm is also the third */
    uint32_t stride;   /* it is played in only one of so many rounds of the sides; 0 for all */
} Experiment;

typedef VECTOR(Experiment) Experiments;

/* Free play, a ban, and unless `times` is 0 that quota. */
Experiment experiment_on_item(size_t item, uint32_t times);

/* An experiment on a card, with one more arm: a ban under which another card is taken in its place.
 */
Experiment experiment_with_substitute(Experiment experiment, size_t substitute);
bool experiment_has_substitute(const Experiment *experiment);

/* Neither, each and both, `times` of each, while the other sides get none. */
Experiment experiment_on_pair(size_t first, size_t second, uint32_t times);

/* A pilot experiment: only the last arm of that, against free play. The two may be one card, which
 * then has `times` and not twice as many. */
Experiment experiment_pilot(size_t first, size_t second, uint32_t times);

bool experiment_equal(const Experiment *a, const Experiment *b);

/* Experiments that are played on the same deals. */
typedef struct Series Series;

/* Of no deals yet. With `detailed`, it also notes what a banned side uses in the item's place. */
Series *series_new(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                   uint64_t first_game, Experiments experiments, bool detailed);

/* Plays this experiment no more, or again. */
void series_retire(Series *series, size_t experiment, bool retired);

Batch *series_batch(const Series *series);
const Experiments *series_experiments(const Series *series);

/* Whether too many of its games did not end. */
bool series_stalls(const Series *series, size_t experiment);

/* Has no games if it stalls, since those that ended may be unlike the rest. */
ArmMeans series_arms(const Series *series, size_t experiment);

/* In the deals that count: how often the side used the first item in the first arm, and the share
 * of them in which it could not keep to a ban. */
double series_uses(const Series *series, size_t experiment);
double series_lapses(const Series *series, size_t experiment);

/* In a detailed series: how often a side used another item in a game, freely and under the ban. */
double series_other_uses(const Series *series, size_t experiment, size_t item, bool banned);

/* The `replay` command for a game of this arm that went better, or worse, than the first arm; or
 * failing that for any in which the restriction mattered. NULL if it never did. */
const char *series_command(const Series *series, size_t experiment, int arm, bool better);

#endif
