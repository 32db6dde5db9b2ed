/* From a command's operands and flags to a project, its options and its players. Everything here
 * tells the user what went wrong, so a caller only has to return the exit code named. */
#ifndef TOOLS_CLI_LOAD_H
#define TOOLS_CLI_LOAD_H

#include "core/lang/compile.h"
#include "schema/project.h"
#include "tools/cli/command.h"

/* Tables for `Command.flags`. */
extern const Flag language_flags[];      /* --lang CODE */
extern const Flag root_flags[];          /* --root FOLDER */
extern const Flag setting_flags[];       /* --set NAME=VALUE */
extern const Flag factions_flags[];      /* --factions NAMES */
extern const Flag players_flags[];       /* --players N */
extern const Flag player_counts_flags[]; /* --players N, 2..5, 2,4 or all */

/* A loader in the call's arena that follows `--lang` and `--root`, with diagnostics of its own: for
 * a command that sets more of it, loads, and then calls `diagnostics_flush`. */
Loader *load_begin(const Arguments *arguments);
/* The same in another arena. Commands make loaders in no other way, or they would escape the root.
 */
Loader *load_begin_in(const Arguments *arguments, Arena *arena);

/* By path or by library name. Prints warnings too. NULL means EXIT_FAULTS. */
const Project *load_variant(const Arguments *arguments, const char *name);

/* The project as it is for so many players with these settings. NULL means EXIT_FAULTS. */
const Project *load_for(const Arguments *arguments, const Project *project, int players,
                        const Settings *settings);

/* A deck, a table or a variant as `--set` and `--players` make it. */
ExitCode load_set_up(const Arguments *arguments, const char *name, const Project **project);

/* For the rest, false means EXIT_WRONG_CALL. */

/* Adds each `--set` to `settings`.  */
bool load_settings(const Arguments *arguments, const Variant *variant, Settings *settings);

/* Says so if this sets the count of a card that comes into play only through factions' lists. */
void load_note_idle_count(Arena *arena, const Variant *variant, const Setting *setting);

/* `--players N`, or else the fewest that the variant takes. */
bool load_players(const Arguments *arguments, const Variant *variant, int *players);

/* `--players` with bit n for n players, or else `otherwise`, where 0 means the fewest. */
bool load_player_counts(const Arguments *arguments, const Variant *variant, uint32_t otherwise,
                        uint32_t *counts);

/* `--factions` as `RunOptions` has it, or NULL without the flag. It says how many play, so it
 * leaves only that count in `*counts`. */
bool load_factions(const Arguments *arguments, const Variant *variant, const char **factions,
                   uint32_t *counts);

/* `4`, `2..5` or `2, 4 or 6`. */
const char *player_counts_text(Arena *arena, uint32_t counts);

#endif
