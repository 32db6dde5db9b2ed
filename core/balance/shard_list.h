/* Which shards of a run a merge has been given, and in which files. It refuses a shard of another
 * run or a repeated one, and names those that are missing, for `sim` and `balance` alike. */
#ifndef CORE_BALANCE_SHARD_LIST_H
#define CORE_BALANCE_SHARD_LIST_H

#include "core/balance/study.h"

typedef struct ShardList {
    Arena *arena;
    const char *first_file; /* NULL until the first shard */
    const char **files;     /* by shard: where it came from */
    uint64_t count;
} ShardList;

/* `difference` is what the shard disagrees on with the first, which includes their number; or NULL.
 * False after reporting why the shard does not belong. */
bool shard_list_add(ShardList *list, Shard shard, const char *file, const char *difference,
                    Diagnostics *diagnostics);

/* False after reporting the shards that `command` has yet to play. */
bool shard_list_is_complete(const ShardList *list, const char *command, Diagnostics *diagnostics);

#endif
