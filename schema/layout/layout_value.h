/* Gives an element's values their types: lengths, boxes, colours, words. The same functions check a
 * layout when it is read, where holes are passed over, and read it for each card.
 *
 * A value that is left out, or whose holes come out empty or faulty, gives `otherwise`. */
#ifndef SCHEMA_LAYOUT_LAYOUT_VALUE_H
#define SCHEMA_LAYOUT_LAYOUT_VALUE_H

#include "schema/layout/layout.h"

enum { MAX_CORNERS = 1000 };

typedef struct Point {
    double x, y;
} Point;

typedef struct Box {
    double x, y, width, height;
} Box;

typedef VECTOR(Point) Points;

typedef struct Reading Reading;

struct Reading {
    Arena *arena;
    const Layout *layout;
    const Element *element;
    Size frame;
    bool frame_unknown; /* `frame` is a guess, so what depends on it is not refused */
    /* A value's text with its holes filled; NULL to pass over it. */
    const char *(*fill)(const Reading *reading, const Value *value);
    /* Reports a `bad-value`; may give NULL. */
    Diagnostic *(*refuse)(const Reading *reading, const Value *value, const char *message);
};

/* What a percentage is of. */
typedef enum Axis { AXIS_ACROSS, AXIS_DOWN, AXIS_SHORTER } Axis;

const char *reading_text(const Reading *reading, Property property, const char *otherwise);
int reading_word(const Reading *reading, Property property, int otherwise);
bool reading_flag(const Reading *reading, Property property, bool otherwise);
double reading_number(const Reading *reading, Property property, double otherwise);
double reading_length(const Reading *reading, Property property, Axis axis, double otherwise);
Colour reading_colour(const Reading *reading, Property property, Colour otherwise);
Paint reading_paint(const Reading *reading, Property property, Colour otherwise);

/* Two lengths, or one for both. */
Size reading_pair(const Reading *reading, Property property, Size otherwise);

/* Whether a size is the word `fill`. */
bool reading_fills(const Reading *reading, Property property);

/* The element's box in the frame, with its anchor and inset applied. */
Box reading_box(const Reading *reading);

/* A line's or a polygon's points, in a box of the frame's size. */
Points reading_points(const Reading *reading);

/* Reads one property only for the faults in it. */
void reading_check(const Reading *reading, const LayoutKey *row);

Box box_inset(Box box, double inset);

#endif
