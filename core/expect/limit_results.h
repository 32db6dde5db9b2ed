/* Plays the games of an `expect` entry and reads each of its limits off them, for `check` to report
 * and `tune` to improve on. */
#ifndef CORE_EXPECT_LIMIT_RESULTS_H
#define CORE_EXPECT_LIMIT_RESULTS_H

#include "core/sim/run.h"
#include "core/stats/estimate.h"

/* In moves, with those that bots only try, over all of a variant's entries. */
#define MAX_EXPECT_WORK UINT64_C(5000000000)
#define MAX_EXPECT_GAME_WORK UINT64_C(30000000) /* of one game */

/* From best to worst. */
typedef enum LimitStatus { LIMIT_HOLDS, LIMIT_UNSETTLED, LIMIT_FAILS, LIMIT_NO_FIGURE } LimitStatus;

typedef struct LimitResult {
    const Expectation *expectation;
    Bound bound; /* also the unwritten one, that every game finishes */
    int players;
    const char *figure; /* `the seat gap` */
    bool percent;
    Estimate estimate; /* at 99% */
    uint64_t games;
    LimitStatus status;
    /* Of a limit on unfinished games, if there were any: the first, and how to see it. */
    const GameFault *fault;
    const char *replay;
} LimitResult;

typedef VECTOR(LimitResult) LimitResults;

/* Adds a reading for each limit at each player count, from the entry's own `games` and `seed`.
 * `path` names the variant in commands, and `*work` counts up towards MAX_EXPECT_WORK. False after
 * reporting why the games cannot be played. */
bool limits_measure(Arena *arena, const Variant *variant, const char *path,
                    const Expectation *expectation, const ThreadPool *pool, uint64_t *work,
                    LimitResults *results, Diagnostics *diagnostics);

/* The same, where `expert` bots come from this trainer. */
bool limits_measure_with(struct Trainer *trainer, Arena *arena, const Variant *variant,
                         const char *path, const Expectation *expectation, const ThreadPool *pool,
                         uint64_t *work, LimitResults *results, Diagnostics *diagnostics);

LimitStatus limit_status(Estimate estimate, const Bound *bound);

/* `holds`, `unsettled`, `fails` or `unplayable`. */
const char *limit_status_name(LimitStatus status);

/* The reading of the same limit at the same player count, or NULL. */
const LimitResult *limit_result_like(const LimitResults *results, const LimitResult *like);

/* `15..60` or `0%..20%`. */
const char *bound_text(Arena *arena, const Bound *bound);

#endif
