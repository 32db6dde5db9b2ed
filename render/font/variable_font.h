/* Cairo puts a variable font into a PDF in its default weight, whichever was chosen. A stand-in
 * that draws the right outlines goes in as a font of its own, so the text is still text. */
#ifndef RENDER_FONT_VARIABLE_FONT_H
#define RENDER_FONT_VARIABLE_FONT_H

#include <pango/pangocairo.h>

/* What draws this font's glyphs in a PDF: good while the font is. */
cairo_scaled_font_t *font_for_pdf(PangoFont *font);

#endif
