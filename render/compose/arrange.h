/* Shares a box among the copies of a repeated element: in a row, a column, a grid or an arc. */
#ifndef RENDER_COMPOSE_ARRANGE_H
#define RENDER_COMPOSE_ARRANGE_H

#include "schema/layout/layout_value.h"

typedef struct Placement {
    Box box;
    double angle; /* degrees that the copy is turned */
} Placement;

/* How the reading's element is arranged. */
Arrange arrangement_of(const ValueReader *reader);

/* The cell of copy number `index` of `count`, in the reading's frame. */
Placement arrange_cell(const ValueReader *reader, size_t index, size_t count);

#endif
