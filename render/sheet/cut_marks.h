/* The marks that scissors or a knife follow, as the sheet's `marks` ask for them. Each function is
 * for a page of so many cards, and draws with one unit to a millimetre. */
#ifndef RENDER_SHEET_CUT_MARKS_H
#define RENDER_SHEET_CUT_MARKS_H

#include "render/base/outline.h"
#include "render/sheet/imposition.h"

#define MARK_CLEARANCE 0.6 /* between the bleed and what is printed in the margin */

/* For the straight cuts between rectangles. */
void cut_marks_on_fronts(cairo_t *cairo, const Imposition *imposition, size_t cards);

/* Only marks in the margins: anything beside a back could end up on it, and mark that card. */
void cut_marks_on_backs(cairo_t *cairo, const Imposition *imposition, size_t cards);

/* The line to cut along around each front, unless they are plain rectangles. */
void cut_marks_around_shapes(cairo_t *cairo, const Imposition *imposition, size_t cards,
                             Outline outline);

/* Adds each front's outline to the path, `outwards` from the cut. */
void trace_outlines(cairo_t *cairo, const Imposition *imposition, size_t cards, Outline outline,
                    double outwards);

#endif
