/* Lengths as designers write them: `3`, `0.1in`, `100% - 2 * safe`, `63x88mm`, `a4`. Whatever the
 * unit typed, the result is in millimetres. */
#ifndef SCHEMA_LAYOUT_LENGTH_H
#define SCHEMA_LAYOUT_LENGTH_H

#include "core/base/arena.h"

#include <stdbool.h>

#define MM_PER_INCH 25.4
#define MM_PER_POINT (MM_PER_INCH / 72)

/* No length is further from zero than this. */
#define MAX_LENGTH 100000.0

typedef struct Point {
    double x, y;
} Point;

typedef struct Size {
    double width, height;
} Size;

/* What the relative parts of a length stand for. */
typedef struct LengthContext {
    double whole; /* 100% */
    Size frame;
    double bleed, safe;
    double dpi; /* of `px`, or 0 */
} LengthContext;

/* Gives NULL, or what is wrong. Without a context, only absolute lengths are allowed. */
const char *length_parse(const char *text, const LengthContext *context, double *length);

/* An absolute length, which may be in `px` if `dpi` is not 0. */
const char *length_parse_at(const char *text, double dpi, double *length);

/* A table of these ends with a nameless one. */
typedef struct NamedSize {
    const char *name;
    Size size;
} NamedSize;

extern const NamedSize card_sizes[], paper_sizes[];

/* A name from the table, in any letter case, or `WxH` with a unit; then perhaps `landscape`. */
bool size_parse(const char *text, const NamedSize *table, Size *size);
bool size_parse_at(const char *text, const NamedSize *table, double dpi, Size *size);

/* The table's names, for a message. */
const char *size_names(Arena *arena, const NamedSize *table);

#endif
