/* Writes each game of a table to a file of its own, line by line, and says on standard error where
 * that is and how the game ended. Lines that cannot be written are kept, and tried again with the
 * next. It serves one thread at a time. */
#ifndef TOOLS_SERVER_RECORD_KEEPER_H
#define TOOLS_SERVER_RECORD_KEEPER_H

#include "core/os/journal.h"
#include "core/record/record.h"
#include "tools/cli/command.h"

#define RECORDS_FOLDER "playtests"

typedef struct RecordKeeper RecordKeeper;

typedef struct KeeperOptions {
    const char *folder;
    bool waits_for_move; /* a game gets no file until `record_keeper_keep` */
    /* Is told of each new file. May be NULL. */
    void (*created)(void *context, const char *path, const Record *record);
    void *context;
} KeeperOptions;

/* `--records`, or else `playtests`: here, or if `--root` leaves that out, in the root. */
const char *records_folder(const Arguments *arguments);
/* The paths of the folder's records of a variant of this name, the last written first. */
Texts records_of(Arena *arena, const char *folder, const char *variant);

RecordKeeper *record_keeper_new(const Arguments *arguments, KeeperOptions options);
void record_keeper_free(RecordKeeper *keeper);

/* Takes the journal of a game that goes on, and which holds this text. */
void record_keeper_adopt(RecordKeeper *keeper, const char *path, Journal journal, Bytes text);

/* As `TableHost.record`. */
void record_keeper_add(RecordKeeper *keeper, const char *line, bool first);
/* The present game is worth a file. */
void record_keeper_keep(RecordKeeper *keeper);

/* Why the present game's record is not whole on the disk, or NULL. Until this is first asked, the
 * keeper does not warn of that itself. */
const char *record_keeper_problem(RecordKeeper *keeper);
/* Reads the present game's record; false if there is no game. */
bool record_keeper_read(const RecordKeeper *keeper, Arena *arena, Record *record);

#endif
