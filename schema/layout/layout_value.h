/* Gives an element's values their types: lengths, boxes, colours, words. The same functions check a
 * layout when it is read, where holes are passed over, and read it for each card.
 *
 * A value that is left out, or whose holes come out empty or faulty, gives `otherwise`. */
#ifndef SCHEMA_LAYOUT_LAYOUT_VALUE_H
#define SCHEMA_LAYOUT_LAYOUT_VALUE_H

#include "schema/layout/layout.h"
#include "schema/layout/path_data.h"

enum { MAX_CORNERS = 1000 };

typedef struct Box {
    double x, y, width, height;
} Box;

typedef VECTOR(Point) Points;

/* Of a box's corners, clockwise from the top left. */
typedef struct Radii {
    double corners[4];
} Radii;

typedef struct ColourSwap {
    Colour from, to;
} ColourSwap;

typedef VECTOR(ColourSwap) ColourSwaps;

typedef struct ValueReader ValueReader;

struct ValueReader {
    Arena *arena;
    const Layout *layout;
    const Element *element;
    Size frame;
    bool frame_unknown; /* `frame` is a guess, so what depends on it is not refused */
    /* A value's text with its holes filled; NULL to pass over it. */
    const char *(*fill)(const ValueReader *reader, const Value *value);
    /* Reports a `bad-value`; may give NULL. */
    Diagnostic *(*refuse)(const ValueReader *reader, const Value *value, const char *message);
};

/* What a percentage is of. */
typedef enum Axis { AXIS_ACROSS, AXIS_DOWN, AXIS_SHORTER } Axis;

const char *value_text(const ValueReader *reader, Property property, const char *otherwise);
int value_word(const ValueReader *reader, Property property, int otherwise);
bool value_has_shadow(const ValueReader *reader);
bool value_flag(const ValueReader *reader, Property property, bool otherwise);
double value_number(const ValueReader *reader, Property property, double otherwise);
double value_length(const ValueReader *reader, Property property, Axis axis, double otherwise);
Colour value_colour(const ValueReader *reader, Property property, Colour otherwise);
Paint value_paint(const ValueReader *reader, Property property, Colour otherwise);

/* Two lengths, or one for both. */
Size value_pair(const ValueReader *reader, Property property, Size otherwise);

/* Two numbers from 0 to 1, or percentages. */
Size value_shares(const ValueReader *reader, Property property, Size otherwise);

Radii value_radii(const ValueReader *reader);

/* A list's texts, or the parts of one text between its commas. */
Texts value_texts(const ValueReader *reader, Property property);

/* An image's `recolor`, less the swaps whose holes come out empty. */
ColourSwaps value_swaps(const ValueReader *reader);

/* Whether a size is the word `fill`. */
bool value_fills(const ValueReader *reader, Property property);

/* The element's box in the frame, with its anchor and inset applied. */
Box value_box(const ValueReader *reader);

/* A line's or a polygon's points, in a box of the frame's size. */
Points value_points(const ValueReader *reader);

/* A path's steps, in a box of the frame's size. */
PathSteps value_path(const ValueReader *reader);

/* Reads one property only for the faults in it. */
void value_check(const ValueReader *reader, const LayoutKey *row);

static inline Radii radii_even(double radius) {
    return (Radii){{radius, radius, radius, radius}};
}

double radii_largest(Radii radii);

Box box_inset(Box box, double inset);

#endif
