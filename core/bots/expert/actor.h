/* Runs a network on one decision. Playing and training share it, so what is learnt is what plays.
 */
#ifndef CORE_BOTS_EXPERT_ACTOR_H
#define CORE_BOTS_EXPERT_ACTOR_H

#include "core/bots/expert/network.h"
#include "core/bots/features/encoder.h"

enum { MAX_WEIGHED_MOVES = 2048, MAX_POSITION_FEATURES = 8192, MAX_MOVE_FEATURES = 512 };

/* Estimated nanoseconds, as the survey's costs are. */
enum { COST_OF_A_FEATURE = 12, COST_OF_A_MOVE = 100, COST_OF_A_DECISION = 1000 };

typedef struct Weighing {
    size_t samples;    /* for the look-ahead */
    size_t most_moves; /* of more than this, so many are weighed, evenly spread */
    /* Takes all the features, if it is not NULL. `ends` then gets, counting from where the list
     * stood, the end of the position's and of each move's. */
    FeatureList *record;
    uint32_t *ends;
} Weighing;

/* One thread's working memory for one program. */
typedef struct Actor {
    Encoder *encoder;
    Feature *scratch;
    /* Of the last decision. */
    size_t count;
    uint32_t moves[MAX_WEIGHED_MOVES]; /* their indexes */
    float logits[MAX_WEIGHED_MOVES];
    float value;
    uint64_t cost;
} Actor;

Actor *actor_new(Arena *arena, const Survey *survey);

void actor_weigh(Actor *actor, const Network *network, Decision *decision,
                 const Weighing *weighing);

#endif
