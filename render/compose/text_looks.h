/* Settles how each part of a text looks on one card: its font, size and colour, from the stars,
 * tags and keywords that lie over it. */
#ifndef RENDER_COMPOSE_TEXT_LOOKS_H
#define RENDER_COMPOSE_TEXT_LOOKS_H

#include "render/scope/scope.h"

#define FONT_IN_PIXELS_MESSAGE                                                                     \
    "the font's size is in pixels, and the deck does not say how large those are"
#define FONT_IN_PIXELS_HELP                                                                        \
    "give the deck the resolution of your art, as in `dpi: 300`, or write the size in points"

/* What the `font` of the reader's element makes of `base`. NULL after an error. */
const Typeface *text_typeface(const ElementScope *scope, const ValueReader *reader,
                              const Typeface *base);

/* For words that are not empty. There are none after an error. */
LookSpans text_looks(const ElementScope *scope, const RichText *words, const Typeface *typeface);

#endif
