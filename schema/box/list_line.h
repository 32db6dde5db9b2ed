/* One line of a card list, as people write and paste them: `2 Name`, `2x Name`, `Name x2` and so
 * on. A card's own name may look like any of these, so a line is read in every way that it can be,
 * and the cards decide. */
#ifndef SCHEMA_BOX_LIST_LINE_H
#define SCHEMA_BOX_LIST_LINE_H

#include "core/base/arena.h"
#include "core/base/source.h"

typedef struct LineReading {
    Snippet name;
    uint64_t count; /* UINT64_MAX if it is larger still */
} LineReading;

/* The last is the likeliest. */
typedef VECTOR(LineReading) LineReadings;

/* The ways to read all of the text as a card and its count. */
LineReadings list_line_readings(Arena *arena, const Snippet *text);

/* For advice on a text that no reading fits, such as `Name 2` or `2, Name`: it is taken apart at a
 * number at either end. The count is 0 if there is none. */
LineReading list_line_guess(Arena *arena, const Snippet *text);

/* The line, and then what is left of it as more and more is taken for a comment or a bullet. The
 * last is empty if nothing but a comment stands there. */
typedef VECTOR(Snippet) LineCuts;
LineCuts list_line_cuts(Arena *arena, const Snippet *line);

#endif
