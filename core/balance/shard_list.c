#include "core/balance/shard_list.h"

#include "core/sim/codes.h"

#include <inttypes.h>

enum { NAMED_MISSING = 12 };

bool shard_list_add(ShardList *list, Shard shard, const char *file, const char *difference,
                    Diagnostics *diagnostics) {
    if (difference) {
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "%s and %s are not from one run: they differ in their %s",
                              list->first_file, file, difference),
                  "play every shard with the same files and flags");
        return false;
    }
    if (!list->first_file) {
        list->first_file = file;
        list->count = shard.count;
        list->files = ARENA_ARRAY(list->arena, const char *, shard.count);
    }
    const char **place = &list->files[shard.index - 1];
    if (*place) {
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "shard %" PRIu64 "/%" PRIu64 " is repeated: in %s and in %s",
                              shard.index, shard.count, *place, file),
                  "name each shard once");
        return false;
    }
    *place = file;
    return true;
}

bool shard_list_is_complete(const ShardList *list, const char *command, Diagnostics *diagnostics) {
    uint64_t missing = 0;
    Buffer names = {.arena = list->arena};
    for (uint64_t i = 0; i < list->count; i++)
        if (!list->files[i] && missing++ < NAMED_MISSING)
            buffer_printf(&names, "%s%" PRIu64 "/%" PRIu64, names.length ? ", " : "", i + 1,
                          list->count);
    if (!missing)
        return true;
    if (missing > NAMED_MISSING)
        buffer_printf(&names, " and %" PRIu64 " more", missing - NAMED_MISSING);
    diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0}, "%s %s %s missing",
                          missing == 1 ? "shard" : "shards", buffer_text(&names),
                          missing == 1 ? "is" : "are"),
              "play what is missing with `deckwright %s --shard`, and name every file", command);
    return false;
}
