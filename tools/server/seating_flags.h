/* From the flags that `play` and `share` have in common to the game that they ask for: who sits
 * where, with which options, and on which deal. */
#ifndef TOOLS_SERVER_SEATING_FLAGS_H
#define TOOLS_SERVER_SEATING_FLAGS_H

#include "core/record/setup.h"
#include "tools/cli/request.h"

/* --seat and --game. They go with the tables for --players, --factions, --set and --lang, and with
 * `request_flags`. */
extern const Flag seating_flags[];

typedef struct SeatedGame {
    Request request;
    Plan plan;          /* its bots are trained; `random` stands in each person's seat */
    GameSetup setup;    /* `seeded` only with --seed or --game */
    uint32_t people;    /* a bit for each person's seat */
    const char *expert; /* the name of the first trained bot at the table, or NULL */
} SeatedGame;

/* Loads the variant. Without --bots, `default_bot` takes every seat but the person's. Gives
 * EXIT_FINE, or else has told the user what is wrong. */
ExitCode seating_flags_read(const Arguments *arguments, const char *operand,
                            const char *default_bot, SeatedGame *game);

#endif
