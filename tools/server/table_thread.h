/* Runs a table on a thread of its own, so that a thinking bot holds up no request. It knows which
 * pages are at each screen, and sends them nothing until the record of it is on the disk. */
#ifndef TOOLS_SERVER_TABLE_THREAD_H
#define TOOLS_SERVER_TABLE_THREAD_H

#include "tools/server/record_keeper.h"
#include "tools/web/project_source.h"

typedef struct TableThread TableThread;

/* These are called on the table's thread. Pages go by a number above 0. */
typedef struct PageSender {
    void *context;
    void (*send)(void *context, guint page, const char *message);
    void (*move_taken)(void *context, guint page);
} PageSender;

/* With a session it is a replay; else with a record, that game goes on; else a new one starts. */
typedef struct FirstGame {
    const GameSetup *setup;
    const Record *record;
    Session *session;
    int viewer;
} FirstGame;

/* It has no table yet. `keeper` may be NULL. */
TableThread *table_thread_new(PageSender sender, RecordKeeper *keeper);
void table_thread_start(TableThread *thread);
/* Waits for a bot that is thinking. */
void table_thread_free(TableThread *thread);

/* Takes the source, and puts a table of it in place of the last. Gives NULL; or else what is wrong,
 * in `arena`, and the last stays. Only before the start, or from within `table_thread_call`. */
const char *table_thread_set_table(TableThread *thread, Arena *arena, ProjectSource *source,
                                   const FirstGame *game);

/* The rest is for any thread. */

void table_thread_call(TableThread *thread, void (*call)(void *context), void *context);

void table_thread_open_page(TableThread *thread, guint page, int screen);
void table_thread_close_page(TableThread *thread, guint page, int screen);
/* False if too many messages are waiting already. */
bool table_thread_receive(TableThread *thread, guint page, int screen, GBytes *message);

/* As `project_source_picture`, of the present table. */
GBytes *table_thread_picture(TableThread *thread, const char *name, PictureScale scale);

#endif
