/* The record of a game that people played: one line of JSON for its setup, and one for each thing
 * that they did, so that it can be written as the game goes. docs/json.md has the format. */
#ifndef CORE_RECORD_RECORD_H
#define CORE_RECORD_RECORD_H

#include "core/record/setup.h"
#include "core/session/session.h"

enum { RECORD_FORMAT = 1, MAX_RECORD_BYTES = 32 << 20, MAX_NOTE_BYTES = 2000, BEST_RATING = 5 };

enum { MAX_NOTES = 500 };

#define RECORD_ENDING ".jsonl"
/* In milliseconds: a year. A longer one is written as this. */
#define LONGEST_PAUSE INT64_C(31536000000)

typedef struct RecordedMove {
    int seat;
    size_t index;         /* among the moves that the seat was offered, from 0 */
    int64_t milliseconds; /* since the move before */
    const char *text;     /* as the seat read it */
    /* A bot's random stream after its move, so that a game that is resumed goes on the same. */
    bool has_stream;
    Random stream;
} RecordedMove;

typedef struct RecordedNote {
    int seat;
    size_t after; /* so many of `moves` */
    bool undone;  /* and after some more, which were taken back */
    const char *text;
} RecordedNote;

typedef struct Record {
    const char *variant;               /* its name */
    const char *source;                /* its file or library name, as the command was given it */
    const char *fingerprint;           /* of its rules and cards */
    int64_t started;                   /* milliseconds since 1970 */
    GameSetup setup;                   /* with the names that people gave later */
    const char *factions[MAX_PLAYERS]; /* by seat, however they were chosen; NULL for none */

    VECTOR(RecordedMove) moves; /* without those that were taken back */
    VECTOR(RecordedNote) notes;
    int ratings[MAX_PLAYERS]; /* from 1 to BEST_RATING; 0 for none */
    size_t undos, hints;
    int64_t milliseconds; /* of all moves, also those that were taken back */

    Status status; /* GAME_ASKING if the game was left before its end */
    int64_t scores[MAX_PLAYERS];
    uint32_t winners; /* a bit for each seat */
    int shared_by;    /* how many players or teams share one win: 1 unless they tie */

    /* How many of the bytes are whole lines. Any more are a line that was cut off as it was being
     * written, and are left out. */
    size_t whole_size;
    bool lacks_line_end; /* the last of them is whole but for that */
} Record;

/* Whether the bytes begin as a record of any version does. */
bool record_recognise(Bytes bytes);
/* Gives NULL; or else what is wrong and its cure, and in `*line` where, from 1. */
const char *record_read(Arena *arena, Bytes bytes, Record *record, size_t *line);

/* Takes back all but the first so many moves. */
void record_keep_moves(Record *record, size_t kept);
/* `over`, `unfinished` or `failed`. */
const char *record_status_name(Status status);

/* Plays the record's move in a session that has reached it. Under the `same_rules` a move goes by
 * its number, and otherwise by its text. False if it cannot be played there. */
bool record_play_move(Session *session, const RecordedMove *move, bool same_rules);

#endif
