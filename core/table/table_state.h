/* The insides of a table, which its parts share. */
#ifndef CORE_TABLE_TABLE_STATE_H
#define CORE_TABLE_TABLE_STATE_H

#include "core/table/table.h"
#include "core/table/table_game.h"

/* An undo or a new game, which waits for the other people to agree. */
typedef struct Proposal {
    int64_t id;
    int seat;
    uint32_t awaited; /* a bit for each seat; 0 while nothing is proposed */
    TableGame *game;  /* the new one, or NULL for an undo */
} Proposal;

struct Table {
    Arena *arena;
    Arena *scratch; /* emptied with each call from the host */
    const GameSource *source;
    TableHost host;
    TableMode mode;
    JsonWriter out;

    TableGame *game;
    int64_t position;    /* counts moves, undos and new games, so that a late message is known */
    size_t move_count;   /* of the seat that is asked */
    size_t hint;         /* for this position, or NOT_FOUND */
    int64_t waits_since; /* the last move */
    size_t remarks;      /* lines of this record that are names, notes or ratings */
    size_t games;        /* that have been begun here */
    Proposal proposal;
    uint32_t present; /* a bit for each screen */

    /* Where there is one screen. */
    int viewer;
    int next_holder;       /* who is to take the device, or NOBODY */
    bool unclaimed;        /* nobody has taken it, or moved, since the game came on the table */
    size_t replayed;       /* moves */
    bool rules_changed;    /* since the game that is replayed */
    size_t moves_left_out; /* of its record, as they no longer fit */
};

/* table.c */

void table_begin_call(Table *table);
/* Hands what is in `out` to the host. */
void table_send(Table *table, int screen);
void table_record(Table *table);
/* Sends each screen its update. With `afresh`, all that a new page needs. */
void table_tell_all(Table *table, bool afresh);
/* Takes in the first position of a game that has come on the table, and greets every screen. */
void table_show_new_game(Table *table);
void table_play(Table *table, size_t move);
void table_undo(Table *table, int seat);
/* Whose last move an undo by this seat takes back, or NOBODY if there can be none. */
int table_undoer(const Table *table, int seat);
/* Whether the seat may move now. */
bool table_asks(const Table *table, int seat);
void table_drop_proposal(Table *table);

/* table_start.c */

/* Opens a game that is not yet on the table, with a seed from the host unless the setup has one. */
TableGame *table_deal(Table *table, GameSetup setup, const char **problem);
/* Starts the game in place of the present one. */
void table_take_game(Table *table, TableGame *game);

/* info.c and update.c each write their message into `out`. */

void info_write(Table *table);
void update_write(Table *table, int viewer);

#endif
