/* One line of a file as it is shown under a message, with the columns to underline. Tabs and wide
 * characters are allowed for, and a long line is cut down to the part around the place. */
#ifndef TOOLS_TERMINAL_EXCERPT_H
#define TOOLS_TERMINAL_EXCERPT_H

#include "core/base/arena.h"
#include "core/base/source.h"

typedef struct Excerpt {
    const char *text;     /* safe for the terminal */
    size_t indent, width; /* of the underline, in columns; never 0 wide */
} Excerpt;

/* The line on which the span starts, in at most `columns`. */
Excerpt excerpt_of(Arena *arena, Span span, size_t columns);

/* The lines that the span touches, with `replacement` in its place. Gives where that now is, in a
 * source that holds only those lines. */
Span excerpt_corrected(Arena *arena, Span span, const char *replacement);

#endif
