/* One game on a table: its edition, its session and its record, in memory of its own. */
#ifndef CORE_TABLE_TABLE_GAME_H
#define CORE_TABLE_TABLE_GAME_H

#include "core/feed/feed.h"
#include "core/record/record.h"
#include "core/table/edition.h"

typedef struct TableGame {
    Arena *arena;
    Edition edition;
    Session *session;
    Record record;                /* its `setup` is the game's, with the bots that really play */
    Feed *feeds[MAX_PLAYERS + 1]; /* by viewer, from VIEW_EVERYTHING; made when first needed */
} TableGame;

/* Compiles the rules and deals, unless `played` is a session to take instead. The setup has a seed.
 * NULL after giving in `*problem`, in `scratch`, what is wrong. */
TableGame *table_game_open(const GameSource *source, const GameSetup *setup, Session *played,
                           Arena *scratch, const char **problem);
void table_game_close(TableGame *game);

Feed *table_game_feed(TableGame *game, int viewer);

/* Whether the option keeps its value from one game to the next. */
bool option_is_fixed(const GameSource *source, const Variant *variant, const Option *option);

/* The bots that a new game may have. */
Texts table_game_bots(const TableGame *game, const GameSource *source, Arena *arena);

#endif
