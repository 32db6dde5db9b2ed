/* All that `sim` learns of a variant: a chapter for each player count. A study is plain data, which
 * can be saved, joined with other shards and reported without the variant at hand. */
#ifndef CORE_BALANCE_STUDY_H
#define CORE_BALANCE_STUDY_H

#include "core/balance/skill.h"
#include "core/sim/totals.h"

enum { MAX_SHARDS = 100000 };

/* Part `index` of `count`, from 1. A count of 0 is a whole run. */
typedef struct Shard {
    uint64_t index, count;
} Shard;

typedef struct Chapter {
    Subject subject;
    Totals *totals;
    Ladder ladder; /* no rungs unless it was climbed */
} Chapter;

typedef struct Study {
    const char *name, *about;
    const char *path; /* names the variant in `replay` commands */
    uint64_t fingerprint;
    Terms terms;
    Shard shard;
    bool interrupted;
    VECTOR(Chapter) chapters;
} Study;

GameRange shard_games(Shard shard, uint64_t games);

/* Plays the games at each player count. NULL after reporting errors. */
Study *study_play(Arena *arena, const Variant *variant, const char *path, const Terms *terms,
                  Shard shard, const Crew *crew, Diagnostics *diagnostics);

/* Climbs each chapter's ladder, with `games` on a rung or 0 for the budget's. False after reporting
 * errors. */
bool study_add_skill(Arena *arena, Study *study, const Variant *variant, uint64_t games,
                     const Crew *crew, Diagnostics *diagnostics);

/* What each chapter may risk on one kind of finding, so that the study risks FINDING_RISK. */
double study_risk(const Study *study);

#endif
