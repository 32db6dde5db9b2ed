/* Solves a small game by Monte Carlo counterfactual regret minimisation with external sampling.
 * Unlike self-play, it finds how often to bluff. */
#ifndef CORE_TRAINING_REGRET_H
#define CORE_TRAINING_REGRET_H

#include "core/bots/expert/strategy_table.h"
#include "core/bots/features/survey.h"
#include "core/os/threads/thread_pool.h"

/* Spends at most `budget`, in estimated nanoseconds, and less on a tiny game. NULL if the game soon
 * proves too large, or the pool is stopped. */
const StrategyTable *regret_minimise(Arena *arena, const Survey *survey, uint64_t seed,
                                     uint64_t budget, const ThreadPool *pool);

#endif
