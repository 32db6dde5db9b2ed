/* What `play --web` and `replay --web` do: serve a table until Ctrl-C. */
#ifndef TOOLS_SERVER_SERVE_H
#define TOOLS_SERVER_SERVE_H

#include "core/record/record.h"
#include "tools/cli/command.h"

/* --web, --port, --host, --allow-host and --open. */
extern const Flag web_flags[];
/* --records and --resume. */
extern const Flag record_flags[];

/* False after refusing one of these flags, such as `web_flags`, that came without --web. */
bool web_flags_check(const Arguments *arguments, const Flag *flags);

/* Seats the game as `seating_flags` or `--resume` say, and prints a link for each person. */
ExitCode serve_play(const Arguments *arguments, const char *operand);

/* Prints one link, at which the game can be stepped through: see `table_replay`. */
ExitCode serve_replay(const Arguments *arguments, const char *operand, const GameSetup *setup,
                      Session *session, const Record *record, int viewer);

#endif
