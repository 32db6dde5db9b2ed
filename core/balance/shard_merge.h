/* Joins the shards of a run into the study that playing it in one piece would have given. */
#ifndef CORE_BALANCE_SHARD_MERGE_H
#define CORE_BALANCE_SHARD_MERGE_H

#include "core/balance/shard_list.h"

typedef struct ShardMerge {
    ShardList list;
    Study *study; /* NULL until the first shard */
} ShardMerge;

/* The first shard becomes the merged study, and must live as long. Later ones need not. False after
 * reporting why the shard does not belong. */
bool shard_merge_add(ShardMerge *merge, Study *shard, const char *file, Diagnostics *diagnostics);

/* NULL after reporting the shards that are missing. */
Study *shard_merge_finish(ShardMerge *merge, Diagnostics *diagnostics);

#endif
