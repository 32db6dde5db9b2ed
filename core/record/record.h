/* The record of a game that people played: one line of JSON for its setup, and one for each thing
 * that they did, so that it can be written as the game goes. docs/playtests.md has the format. */
#ifndef CORE_RECORD_RECORD_H
#define CORE_RECORD_RECORD_H

#include "core/record/setup.h"
#include "core/session/session.h"

enum { RECORD_FORMAT = 1, MAX_RECORD_BYTES = 64 << 20, MAX_NOTE_BYTES = 2000, BEST_RATING = 5 };

#define RECORD_ENDING ".jsonl"

typedef struct RecordedMove {
    int seat;
    size_t index;         /* among the moves that the seat was offered, from 0 */
    int64_t milliseconds; /* since the move before */
    const char *text;     /* as the seat read it */
} RecordedMove;

typedef struct RecordedNote {
    int seat;
    size_t after; /* so many moves had been played, some of which may have been taken back since */
    bool undone;  /* they were: the position that it speaks of is not in `moves` */
    const char *text;
} RecordedNote;

typedef struct Record {
    const char *variant;     /* its name */
    const char *source;      /* its file or library name, as the command was given it */
    const char *fingerprint; /* of its rules and cards */
    int64_t started;         /* milliseconds since 1970 */
    GameSetup setup;         /* with the names that people gave later */

    VECTOR(RecordedMove) moves; /* without those that were taken back */
    VECTOR(RecordedNote) notes;
    int ratings[MAX_PLAYERS]; /* from 1 to BEST_RATING; 0 for none */
    size_t undos, hints;
    int64_t milliseconds; /* of all moves, also those that were taken back */

    Status status; /* GAME_ASKING if the game was left before its end */
    int64_t scores[MAX_PLAYERS];
    uint32_t winners; /* a bit for each seat */

    /* How many of the bytes are whole lines. Any more are a line that was cut off as it was being
     * written, and are left out. */
    size_t whole_size;
} Record;

/* Whether the bytes begin as a record of any version does. */
bool record_recognise(Bytes bytes);
/* Gives NULL; or else what is wrong and its cure, and in `*line` where, from 1. */
const char *record_read(Arena *arena, Bytes bytes, Record *record, size_t *line);

/* Plays the record's move in a session that has reached it. Under the `same_rules` a move goes by
 * its number, and otherwise by its text. False if it cannot be played there. */
bool record_play_move(Session *session, const RecordedMove *move, bool same_rules);

#endif
