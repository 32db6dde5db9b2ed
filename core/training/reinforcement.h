/* Trains a network by self-play. Each round plays a fixed number of batches and learns from them in
 * fixed parts, which are added up in order, so the threads have no bearing on the result. */
#ifndef CORE_TRAINING_REINFORCEMENT_H
#define CORE_TRAINING_REINFORCEMENT_H

#include "core/os/threads/thread_pool.h"
#include "core/training/gradient.h"

/* All that one round leaves to the next, so a training can be saved and taken up again. */
typedef struct Learner {
    Network *network;
    Momentum momentum;
    uint64_t rounds, spent, spent_inferring;
    float lead_mean, lead_square; /* running means over the ends of games */
} Learner;

/* With room for any number of features, and no weights yet. */
Learner *learner_new(Arena *arena);

/* Goes on until `budget` is spent, in estimated nanoseconds. False if the pool was stopped first.
 */
bool learner_train(Learner *learner, const Survey *survey, uint64_t seed, uint64_t budget,
                   const ThreadPool *pool);

#endif
