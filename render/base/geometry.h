/* Upright boxes: around things, and against each other. */
#ifndef RENDER_BASE_GEOMETRY_H
#define RENDER_BASE_GEOMETRY_H

#include "schema/layout/layout_value.h"

#include <cairo.h>

/* Anything thinner than this, in the drawing's units, is not drawn. */
#define LEAST_LENGTH 0.001

/* The least box around at least one point. */
Box box_around(const Point *points, size_t count);
/* The least upright box around a box that has gone through `matrix`. */
Box box_transform(Box box, const cairo_matrix_t *matrix);

/* The least box around two, of which one with no width counts as none. */
Box box_around_both(Box a, Box b);

/* What two boxes share; it has no width or no height if they do not meet. */
Box box_overlap(Box a, Box b);
/* Around the clip, in user space. */
Box clip_of(cairo_t *cairo);
/* Whether a box in user space lies wholly on the surface, whatever the clip. */
bool lies_on_page(cairo_t *cairo, Box box);

bool box_contains(Box outer, Box inner, double slack);

#endif
