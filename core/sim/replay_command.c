#include "core/sim/replay_command.h"

#include "core/base/shell.h"

#include <inttypes.h>
#include <string.h>

const char *variant_path(const Variant *variant) {
    return variant->span.source ? variant->span.source->path : variant->name;
}

static const char *seated_bots(Arena *arena, const RunOptions *options, const RunLabels *labels,
                               uint64_t game) {
    Buffer bots = {.arena = arena};
    for (int seat = 0; seat < (labels_mixes_bots(labels) ? labels->players : 1); seat++)
        buffer_printf(
            &bots, "%s%s", seat ? "," : "",
            labels->bots.items[bot_at_seat(options->rotate, labels->players, game, seat)]);
    return buffer_text(&bots);
}

const char *replay_command(Arena *arena, const char *path, const RunOptions *options,
                           const RunLabels *labels, uint64_t game) {
    Buffer command = {.arena = arena};
    if (path) {
        buffer_add(&command, "deckwright replay");
        shell_add_word(&command, path);
        buffer_add(&command, " ");
    }
    buffer_printf(&command, "--game %" PRIu64 " --players %d", game, labels->players);
    if (options->seed != DEFAULT_SEED)
        buffer_printf(&command, " --seed %" PRIu64, options->seed);
    const char *bots = seated_bots(arena, options, labels, game);
    if (strcmp(bots, "random") != 0) {
        buffer_add(&command, " --bots");
        shell_add_word(&command, bots);
    }
    if (options->factions) {
        buffer_add(&command, " --factions");
        shell_add_word(&command, options->factions);
    }
    VECTOR_EACH (setting, options->settings) {
        buffer_add(&command, " --set");
        shell_add_word(&command, setting_text(arena, setting));
    }
    if (options->limits.max_moves != DEFAULT_MAX_MOVES)
        buffer_printf(&command, " --max-moves %" PRIu32, options->limits.max_moves);
    if (options->limits.max_steps != DEFAULT_MAX_STEPS)
        buffer_printf(&command, " --max-steps %" PRId64, options->limits.max_steps);
    return buffer_text(&command);
}
