/* How much skill matters: a ladder on which each bot meets the one below it. The stronger takes one
 * side and the weaker all others, with seats rotated. Where everyone wins or loses together, each
 * bot has the whole table instead. The ladder's size is set by counting work, never by time. */
#ifndef CORE_BALANCE_SKILL_H
#define CORE_BALANCE_SKILL_H

#include "core/os/threads/thread_pool.h"
#include "core/sim/plan.h"
#include "core/stats/estimate.h"

typedef struct Rung {
    const char *bot;
    const char *rival; /* NULL at the foot of a ladder that is climbed together */
    uint64_t games, unfinished;
    Estimate win_rate, rival_win_rate; /* for each seat */
    Estimate score, rival_score; /* of the first seat if climbed together, else for each seat */
    int sign;       /* 1 or -1 where the bot is shown to be better or worse than its rival */
    int score_sign; /* the same by points, where the variant plays for score */
} Rung;

typedef struct Ladder {
    bool together;
    bool by_score; /* winning is a matter of course, so bots are told apart by their scores */
    bool plays_for_score; /* so every rung has scores, and those are what counts */
    VECTOR(Rung) rungs;
} Ladder;

typedef struct LadderOptions {
    const Variant *variant;
    const char *path;          /* names the variant in messages */
    const RunOptions *options; /* of the main run, for its seed, options and limits */
    int players;
    uint64_t games; /* on each rung; 0 for as many as the budget allows */
    double risk;    /* of any `sign` being set by luck */
} LadderOptions;

/* `better`, `worse`, `unclear`, or `too slow` for a rung without games. */
const char *rung_verdict(const Rung *rung);
const char *rung_score_verdict(const Rung *rung);

/* False after reporting an error in the rules. */
bool ladder_climb(Arena *arena, const LadderOptions *options, const ThreadPool *pool,
                  Ladder *ladder, Diagnostics *diagnostics);

#endif
