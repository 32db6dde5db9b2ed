/* The line that a card is cut along. Its bleed and its safe zone are the same line, moved outwards
 * or inwards. Lengths are millimetres from the top left corner of the card's `size`. */
#ifndef RENDER_BASE_OUTLINE_H
#define RENDER_BASE_OUTLINE_H

#include "render/base/geometry.h"

enum { HEX_CORNERS = 6 };

/* A side this near to the card's edge is meant to lie on it: 63 for 63.5. */
#define NEAR_EDGE 1.0

/* A round card fills its size. A hex is the largest regular one that fits in the middle of it. */
typedef struct Outline {
    CardShape shape;
    Size size;
    double corner;
} Outline;

Outline outline_of(const Layout *layout);

/* Whether it is the whole rectangle, with square corners. */
bool outline_is_plain(Outline outline);

/* The width and height of what is cut out. */
Size outline_extent(Outline outline);

/* Adds it to the path, `outwards` from the cut. */
void outline_trace(cairo_t *cairo, Outline outline, double outwards);

void outline_hex_corners(Outline outline, double outwards, Point corners[HEX_CORNERS]);

/* The same line as a clockwise polygon, which lies at most so far inside a curve. */
#define OUTLINE_TOLERANCE 0.1
Points outline_polygon(Arena *arena, Outline outline, double outwards);

/* How far inside the cut a point lies; negative outside. */
double outline_depth(Outline outline, Point point);

/* The least depth of a box's corners, which is that of the whole box. */
double outline_box_depth(Outline outline, Box box, const cairo_matrix_t *matrix);

/* The largest box of the card's proportions that lies this deep inside it. */
Box outline_inner_box(Outline outline, double depth);

/* Adds any box to the path, with rounded corners if it has a radius. */
void trace_rect(cairo_t *cairo, Box box, double radius);
void trace_rounded(cairo_t *cairo, Box box, Radii radii);

#endif
