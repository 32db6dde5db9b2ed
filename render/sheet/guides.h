/* What a sheet has besides cards and cut marks: a fold line, a ruler with a caption, a cutting
 * machine's marks, and a tile's labels. All are drawn with one unit to a millimetre. */
#ifndef RENDER_SHEET_GUIDES_H
#define RENDER_SHEET_GUIDES_H

#include "render/font/fonts.h"
#include "render/sheet/tiling.h"

/* `straight` cards are rectangles, which have cut marks in the margins. */
void guides_on_fronts(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                      const char *caption);

/* The ruler and the caption alone. They move with the backs, so as never to lie on one. */
void guides_on_backs(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                     const char *caption);

/* Says above a tile what it is, how to join it, and at each edge which tile comes there. */
void guides_on_tile(cairo_t *cairo, Fonts *fonts, const Tiling *tiling, size_t row, size_t column,
                    const char *title);

#endif
