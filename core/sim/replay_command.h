/* The command that shows one game of a run, for reports and messages to give. */
#ifndef CORE_SIM_REPLAY_COMMAND_H
#define CORE_SIM_REPLAY_COMMAND_H

#include "core/sim/run_labels.h"

/* The variant's file, for a caller that does not know how the user named it. */
const char *variant_path(const Variant *variant);

/* The `deckwright replay` command for one game, quoted for a shell; with no path, only its flags.
 */
const char *replay_command(Arena *arena, const char *path, const RunOptions *options,
                           const RunLabels *labels, uint64_t game);

#endif
