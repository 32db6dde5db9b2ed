/* What a sheet has besides cards: cut marks, a fold line and a ruler; and the calibration pages.
 * All are drawn with one unit to a millimetre. */
#ifndef RENDER_SHEET_GUIDES_H
#define RENDER_SHEET_GUIDES_H

#include "render/font/fonts.h"
#include "render/sheet/imposition.h"

/* For a page of fronts with this many cards; `caption` is small print for its foot. */
void guides_on_fronts(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, size_t cards,
                      const char *caption);

/* Only marks in the margins: anything beside a back could end up on it, and mark that card. */
void guides_on_backs(cairo_t *cairo, const Imposition *imposition, size_t cards);

/* Two pages that, held to the light, show how far a printer's backs stray. */
void calibration_draw(cairo_t *cairo, Fonts *fonts, const SheetSettings *settings);

#endif
