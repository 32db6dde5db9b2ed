/* A shard of `balance` as it travels to `merge`: the flags of the run, and what its part of the
 * screening counted. It is JSON with a format number and a checksum of the whole, so that nothing
 * old, cut short or edited is taken for a result. */
#ifndef RENDER_ADVICE_SHARD_FILE_H
#define RENDER_ADVICE_SHARD_FILE_H

#include "core/advice/advice.h"

/* Goes up whenever what the screening counts, or how it chooses its games, changes. A game
 * with factions has the later format, and any other still has the first. */
enum { ADVICE_SHARD_FORMAT = 1, ADVICE_SHARD_FACTIONS_FORMAT = 2 };

typedef struct AdviceShard {
    Shard shard;
    const char *path;
    uint64_t fingerprint;
    RunOptions options; /* without the settings */
    Texts settings;     /* as `--set` takes them */
    uint32_t effort;
    ScreeningShares shares;
} AdviceShard;

const char *shard_file_write(Arena *arena, const Advice *advice);

/* Whether the text at least starts as such a file does. */
bool shard_file_is_of_balance(const char *text);

/* NULL when the text is no such shard; `*problem` then ends a sentence that starts with its name.
 */
AdviceShard *shard_file_read(Arena *arena, const char *text, size_t size, const char **problem);

#endif
