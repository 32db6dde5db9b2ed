/* Hands a text to Pango, with its language, its looks and room for its icons; for typeset.c. */
#ifndef RENDER_TEXT_SHAPING_H
#define RENDER_TEXT_SHAPING_H

#include "render/text/glyphs.h"

/* Millimetres that nobody sees. */
#define TEXT_SLACK 0.05

/* The millimetres to a unit, for text of this size. */
double scale_at(double points);
int pango_units(double length);

/* Of the text's `words`, with no width yet. */
PangoLayout *shaping_layout(const ShapedText *shaping);

#endif
