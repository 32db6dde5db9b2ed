/* Places in the designer's files. A span travels with every name, value and instruction, so that
 * any fault, however late it shows, points at a line. */
#ifndef CORE_BASE_SOURCE_H
#define CORE_BASE_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A file's text as UTF-8 with `\n` line ends, whatever it was on disk. */
typedef struct Source {
    const char *path; /* as shown in messages */
    const char *text;
    size_t length;
} Source;

/* The bytes from `start` up to `end`. With no source it is no place at all. */
typedef struct Span {
    const Source *source;
    uint32_t start, end;
} Span;

/* Both count from 1, the column in code points. */
typedef struct Position {
    uint32_t line, column;
} Position;

/* A value's text once quotes, escapes and indentation are gone, and the way back to the file. */
typedef struct Snippet {
    const char *text; /* NULL when the value was left out */
    Span span;
    /* Where in the source each byte of the text is, and its end: strlen(text) + 1 offsets. When
     * NULL, the text starts at `span.start` and runs on byte for byte, at most to `span.end`. */
    const uint32_t *offsets;
} Snippet;

Position source_position(const Source *source, uint32_t offset);

/* The line that holds `offset`, without its line end. */
Span source_line(const Source *source, uint32_t offset);

/* Where the snippet's bytes from `from` up to `to` are in its file. */
Span snippet_span(const Snippet *snippet, size_t from, size_t to);

static inline bool span_equal(Span a, Span b) {
    return a.source == b.source && a.start == b.start && a.end == b.end;
}

/* From the start of one to the end of the other. */
Span span_join(Span first, Span last);

#endif
