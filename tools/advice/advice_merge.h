/* Joins the shards of `balance`, and plays the stages that follow the screening. */
#ifndef TOOLS_ADVICE_ADVICE_MERGE_H
#define TOOLS_ADVICE_ADVICE_MERGE_H

#include "core/balance/shard_list.h"
#include "render/advice/shard_file.h"
#include "tools/cli/command.h"

typedef struct AdviceMerge {
    ShardList list;
    AdviceShard *whole; /* NULL until the first shard */
} AdviceMerge;

/* The first shard must live as long as the merge; later ones need not. Reports one that does not
 * belong. */
void advice_merge_add(AdviceMerge *merge, AdviceShard *shard, const char *file,
                      Diagnostics *diagnostics);

/* Writes the report that one run would have written. */
ExitCode advice_merge_finish(const AdviceMerge *merge, const Arguments *arguments);

#endif
