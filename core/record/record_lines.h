/* Writes a record, line by line. Each function empties `out` and writes one line, with its end. */
#ifndef CORE_RECORD_RECORD_LINES_H
#define CORE_RECORD_RECORD_LINES_H

#include "core/record/record.h"

/* The first line's `kind`. */
#define RECORD_KIND "deckwright playtest"

void record_write_start(JsonWriter *out, const Record *record);
void record_write_move(JsonWriter *out, const RecordedMove *move);
/* Only the first `kept` moves stand. */
void record_write_undo(JsonWriter *out, int seat, size_t kept, int64_t milliseconds);
void record_write_hint(JsonWriter *out, int seat);
void record_write_name(JsonWriter *out, int seat, const char *name);
void record_write_note(JsonWriter *out, int seat, const char *text);
void record_write_rating(JsonWriter *out, int seat, int rating);
void record_write_end(JsonWriter *out, const Record *record);

#endif
