/* Looks for the smallest change to a variant's options and cards that meets its `expect`
 * limits. Whatever is picked as the best of many has had luck on its side, so the pick is then
 * judged again on deals that the search never saw. Bots that need training play only for that:
 * a quicker one stands in for them during the search. */
#ifndef CORE_EXPECT_TUNING_H
#define CORE_EXPECT_TUNING_H

#include "core/expect/factors.h"
#include "core/expect/limit_results.h"

enum { DEFAULT_TUNING_TRIES = 200, MAX_TUNING_TRIES = 100000, DEFAULT_TUNING_GAMES = 2000 };

typedef struct Candidate {
    Levels choice;
    /* How far it is from meeting every limit with room to spare, in widths of those limits: 0 when
     * it does, and infinite when its games cannot be played. */
    double miss;
    LimitStatus status; /* the worst of its results */
    double change;      /* 1 for each varied factor, and a fraction for how far */
} Candidate;

typedef struct Tuning {
    /* What is asked. */
    const Variant *variant;
    const char *path;
    VECTOR(Expectation) goals;
    Factors factors;
    uint64_t tries; /* a space no larger than this is swept whole */
    uint64_t games; /* at most, for one goal and player count during the search */
    uint64_t seed;
    struct Trainer *trainer; /* may be NULL */

    /* What is found. */
    bool swept;
    const char *stand_in;    /* the bot that played for trained ones in the search, or NULL */
    VECTOR(Candidate) tried; /* best first */
    Candidate pick;          /* its verdict is from the fresh deals */
    uint64_t fresh_seed;
    LimitResults before, after; /* the variant as it is, and the pick, on the fresh deals */
} Tuning;

/* False after reporting errors in the variant as it is. The pool's `progress` counts candidates. */
bool tuning_search(Arena *arena, Tuning *tuning, const ThreadPool *pool, Diagnostics *diagnostics);

#endif
