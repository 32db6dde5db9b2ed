/* Two pages that, held to the light, show how far a printer's backs stray. They are drawn with one
 * unit to a millimetre. */
#ifndef RENDER_SHEET_CALIBRATION_H
#define RENDER_SHEET_CALIBRATION_H

#include "render/font/fonts.h"
#include "render/sheet/imposition.h"

void calibration_draw(cairo_t *cairo, Fonts *fonts, const SheetSettings *settings);

#endif
