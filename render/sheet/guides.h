/* What a sheet has besides cards: cut marks, a fold line and a ruler; and the calibration pages.
 * All are drawn with one unit to a millimetre. */
#ifndef RENDER_SHEET_GUIDES_H
#define RENDER_SHEET_GUIDES_H

#include "render/base/outline.h"
#include "render/font/fonts.h"
#include "render/sheet/tiling.h"

/* For a page of fronts with this many cards; `caption` is small print for its foot. Marks for
 * straight cuts are only for cards that are `straight`. */
void guides_on_fronts(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, size_t cards,
                      bool straight, const char *caption);

/* The line to cut along around each of so many fronts, unless they are plain rectangles. */
void guides_around_shapes(cairo_t *cairo, const Imposition *imposition, size_t cards,
                          Outline outline);

/* Says above a tile what it is, how to join it, and at each edge which tile comes there. */
void guides_on_tile(cairo_t *cairo, Fonts *fonts, const Tiling *tiling, size_t row, size_t column,
                    const char *title);

/* Only marks in the margins: anything beside a back could end up on it, and mark that card. */
void guides_on_backs(cairo_t *cairo, const Imposition *imposition, size_t cards);

/* Two pages that, held to the light, show how far a printer's backs stray. */
void calibration_draw(cairo_t *cairo, Fonts *fonts, const SheetSettings *settings);

#endif
