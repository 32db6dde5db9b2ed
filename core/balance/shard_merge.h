/* Joins the shards of a run into the study that playing it in one piece would have given. */
#ifndef CORE_BALANCE_SHARD_MERGE_H
#define CORE_BALANCE_SHARD_MERGE_H

#include "core/balance/study.h"

typedef struct Merging {
    Arena *arena;
    Study *study;       /* NULL until the first shard */
    const char **files; /* by shard: where it came from */
    const char *first_file;
} Merging;

/* The first shard becomes the merged study, and must live as long. Later ones need not. False after
 * reporting why the shard does not belong. */
bool merging_add(Merging *merging, Study *shard, const char *file, Diagnostics *diagnostics);

/* NULL after reporting the shards that are missing. */
Study *merging_finish(Merging *merging, Diagnostics *diagnostics);

#endif
