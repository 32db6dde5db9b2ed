/* All that `sim` learns of a variant: results for each player count. A study is plain data,
 * which can be saved, joined with other shards and reported without the variant at hand. */
#ifndef CORE_BALANCE_STUDY_H
#define CORE_BALANCE_STUDY_H

#include "core/balance/skill.h"
#include "core/sim/totals.h"

enum { MAX_SHARDS = 100000 };

/* Part `index` of `count`, from 1. A count of 0 is a whole run. */
typedef struct Shard {
    uint64_t index, count;
} Shard;

typedef struct CountResults {
    RunLabels labels;
    Totals *totals;
    Ladder ladder; /* no rungs unless it was climbed */
} CountResults;

typedef struct Study {
    const char *name, *about;
    const char *path; /* names the variant in `replay` commands */
    uint64_t fingerprint;
    RunOptions options;
    Shard shard;
    bool interrupted;
    VECTOR(CountResults) by_players;
} Study;

GameRange shard_games(Shard shard, uint64_t games);

/* Plays the games at each player count. NULL after reporting errors. */
Study *study_play(Arena *arena, const Variant *variant, const char *path, const RunOptions *options,
                  Shard shard, const ThreadPool *pool, Diagnostics *diagnostics);

/* Climbs each player count's ladder, with `games` on a rung or 0 for the budget's. False after
 * reporting errors. */
bool study_add_skill(Arena *arena, Study *study, const Variant *variant, uint64_t games,
                     const ThreadPool *pool, Diagnostics *diagnostics);

/* What each player count may risk on one kind of finding, so that the study risks FINDING_RISK. */
double study_risk(const Study *study);

#endif
