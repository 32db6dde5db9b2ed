/* A table: one game after another between people and bots, spoken to in the messages that
 * tools/resources/table/protocol.js describes. It does no input or output of its own, so the server
 * and the shared file run the same one. It serves one thread at a time.
 *
 * A screen is where messages come from and go to. Each is sent only what its seat knows. */
#ifndef CORE_TABLE_TABLE_H
#define CORE_TABLE_TABLE_H

#include "core/record/record.h"
#include "core/table/edition.h"

enum { MAX_MESSAGE_BYTES = 16384 };

typedef enum TableMode {
    TABLE_SERVED, /* screen n is the nth person's, counting through the seats from 0 */
    TABLE_LOCAL,  /* all people pass round screen 0 */
    TABLE_REPLAY, /* screen 0 steps through a game that has been played */
} TableMode;

/* A text that it is handed is good only during the call. */
typedef struct TableHost {
    void *context;
    void (*send)(void *context, int screen, const char *message);
    /* A line of the record, with its line end; `first` begins that of a new game. It comes before
     * any message that tells of the same thing. May be NULL. */
    void (*record)(void *context, const char *line, bool first);
    uint64_t (*draw_seed)(void *context); /* from the system */
    int64_t (*now)(void *context);        /* milliseconds since 1970 */
} TableHost;

typedef struct Table Table;

/* The source must outlast it. */
Table *table_new(const GameSource *source, TableHost host, TableMode mode);
void table_free(Table *table);

/* Each of these three puts a game on the table and greets every screen. It gives NULL, or else what
 * is wrong, which is good until the table's next call. */
const char *table_start(Table *table, const GameSetup *setup);
/* Goes on with a recorded game, whose further lines follow its `whole_size` bytes. */
const char *table_resume(Table *table, const Record *record);
/* For TABLE_REPLAY. The session has been played as far as it goes, and outlasts the table, as does
 * the record, which may be NULL. `viewer` is whose knowledge is shown first. */
const char *table_replay(Table *table, const GameSetup *setup, Session *session,
                         const Record *record, int viewer);

/* How many screens it has, and the seat of one. */
int table_screens(const Table *table);
int table_seat_of(const Table *table, int screen);

/* Sends the screen all that a page needs which has just been opened. */
void table_greet(Table *table, int screen);
/* Tells the others whether anybody is at this screen. At first nobody is. */
void table_set_present(Table *table, int screen, bool present);
/* Acts on any bytes at all. False if they were refused, which the screen is told. */
bool table_receive(Table *table, int screen, const char *message, size_t length);
/* Has a bot make one move, which may take a while. False if it is no bot's turn. */
bool table_step(Table *table);

#endif
