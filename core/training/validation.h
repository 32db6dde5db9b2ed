/* A short match on fresh deals, which keeps a training that went wrong from ever playing. */
#ifndef CORE_TRAINING_VALIDATION_H
#define CORE_TRAINING_VALIDATION_H

#include "core/bots/expert/expert.h"
#include "core/os/threads/thread_pool.h"

/* Whether the model clearly does worse than `greedy` would in its place, at a table of `greedy`
 * players. `bot` is the expert that is to have it, and `budget` in estimated nanoseconds. */
bool model_loses_to_greedy(const Bot *bot, const Survey *survey, Model model, uint64_t seed,
                           uint64_t budget, const ThreadPool *pool);

#endif
