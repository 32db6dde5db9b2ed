/* The flags that say which games to play, shared by every command that plays any. */
#ifndef TOOLS_CLI_REQUEST_H
#define TOOLS_CLI_REQUEST_H

#include "core/sim/plan.h"
#include "tools/cli/load.h"
#include "tools/cli/training.h"

/* --bots, --seed, --max-moves, --max-steps and --trained. They go with the tables for --players,
 * --factions and --set. */
extern const Flag request_flags[];

typedef struct Request {
    const char *operand; /* the variant, as the user named it */
    const Project *project;
    RunOptions options;
} Request;

/* Each function gives EXIT_FINE, or else has told the user what is wrong. */

/* Loads the variant and gives it the default run options. */
ExitCode request_load(const Arguments *arguments, const char *operand, Request *request);

/* Reads --players, --factions and `request_flags`. --bots is kept as text. */
ExitCode request_read_options(const Arguments *arguments, Request *request);

/* The two above, and every --set. */
ExitCode request_read(const Arguments *arguments, const char *operand, Request *request);

/* Checks that the bots can take their seats at every player count. */
ExitCode request_check_bots(const Arguments *arguments, const Request *request);

/* Compiles the variant, and seats and trains the bots. */
ExitCode request_plan(const Arguments *arguments, const Request *request, int players, Plan *plan);

/* Says so if --trained is given for bots that learn nothing. */
void request_mention_idle_files(const Arguments *arguments, const Request *request);

/* Plays a few random games, for a command that would not meet a fault in the rules by itself. False
 * after reporting one. */
bool request_try_games(const Arguments *arguments, const Request *request, int players);

/* Threads for a command's games. They stop at Ctrl-C, and long work gets native code from the
 * compiler that DECKWRIGHT_CC names, or else `cc`. */
ThreadPool request_pool(int jobs);

#endif
