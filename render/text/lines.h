/* Spaces and aligns the lines that Pango has broken a text into; for typeset.c. Lengths are in the
 * block's units. */
#ifndef RENDER_TEXT_LINES_H
#define RENDER_TEXT_LINES_H

#include "render/text/glyphs.h"

/* From a line's baseline. */
typedef struct LineReach {
    double above, below;
} LineReach;

typedef struct LineSize {
    double width;
    LineReach room;    /* by which it is spaced */
    LineReach letters; /* the same without the air */
} LineSize;

LineSize line_size(const ShapedText *shaping, const PangoLayoutLine *line);
/* The same for its first letter alone, with no width. */
LineSize line_least_size(const ShapedText *shaping, const PangoLayoutLine *line);

/* From the baseline of one line to that of the next. */
double line_step(const TextStyle *style, LineSize before, LineSize line, bool starts_paragraph);

/* Adds a line to the block, in the `room` from `origin` on, and gives where it starts. */
double line_set(const ShapedText *shaping, const PangoLayoutLine *line, Point origin, double room);

/* The layout's `PangoLayoutLine`s, broken at `room` if the text wraps. */
const GSList *lines_break(const ShapedText *shaping, PangoLayout *layout, double room);

/* Adds all the lines to the block, and gives the room that they take. */
Box lines_set(const ShapedText *shaping, PangoLayout *layout, double room);

#endif
