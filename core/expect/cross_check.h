/* What suits random players may spoil the game for good ones. So the answer that `tune` has found
 * with random players is played by `expert`, and each limit is read again. */
#ifndef CORE_EXPECT_CROSS_CHECK_H
#define CORE_EXPECT_CROSS_CHECK_H

#include "core/expect/tuning.h"

typedef struct CrossReading {
    LimitResult after;
    Estimate before; /* unknown where no limit fails */
    bool harmed;     /* the change is shown to take the figure further from its limit */
} CrossReading;

typedef struct CrossCheck {
    const char *bot; /* NULL if nothing was checked */
    VECTOR(CrossReading) readings;
    /* The first error of games that could not be played, or NULL; and whether it is the change that
     * brings it. */
    const Diagnostic *error;
    bool breaks;
} CrossCheck;

/* Checks nothing at an effort of 0, or if the tuning recommends no change. */
CrossCheck cross_check_run(Arena *arena, const Tuning *tuning, uint32_t effort,
                           const ThreadPool *pool);

bool cross_check_finds_harm(const CrossCheck *check);

#endif
