/* The screening: every card and action, and as many pairs as can be afforded, are tried cheaply on
 * the same deals. It concludes nothing, and only shows what is worth a closer look. It is the stage
 * that shards share out. */
#ifndef CORE_ADVICE_JUDGING_SCREENING_H
#define CORE_ADVICE_JUDGING_SCREENING_H

#include "core/advice/judging/pairs.h"
#include "core/balance/study.h"

enum { SCREENING_BATCHES = 3 };

typedef struct Screening {
    const Testbed *testbed;
    const Lineup *lineup;
    const GameProfile *profile;
    const Census *census; /* of how much each item is used */
    CardAccess *access;   /* by card */
    uint64_t *decks;      /* by card: those with one number are set against each other */
    PairPlan pairs;
    size_t *experiment_of_item; /* among the singles, or NOT_FOUND */
    Series *singles, *pilots;
    Census *luck;
    Batch *batches[SCREENING_BATCHES]; /* of those three */
    uint64_t deals[SCREENING_BATCHES]; /* that each is to have */
} Screening;

/* What shards have counted, in numbers that add up. */
typedef struct ScreeningShare {
    uint64_t plan; /* a hash of all that went before, which every shard must have found alike */
    VECTOR(int64_t) sums;
    VECTOR(uint64_t) examples; /* of which the lowest count, but for 0 */
} ScreeningShare;

/* Those that play give NULL or false after a failure of the rules, or Ctrl-C. */

/* Takes a census, chooses the experiments, and plays the first deals to learn what they cost. */
Screening *screening_begin(const Testbed *testbed, const Lineup *lineup,
                           const GameProfile *profile);

/* Plays all the other deals. */
bool screening_finish(Screening *screening);

/* Plays one shard's part of them, and leaves the screening as it is. */
bool screening_play_share(const Screening *screening, Shard shard, ScreeningShare *share);

/* Adds the parts of all shards. False if they are not of this screening. */
bool screening_add_share(Screening *screening, const ScreeningShare *share);

#endif
