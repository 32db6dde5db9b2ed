/* The steps from a text element to what is set on one card: its words, their looks, and the shapes
 * that it flows round. */
#ifndef RENDER_COMPOSE_COMPOSE_TEXT_H
#define RENDER_COMPOSE_COMPOSE_TEXT_H

#include "render/scope/scope.h"

#define FONT_IN_PIXELS_MESSAGE                                                                     \
    "the font's size is in pixels, and the deck does not say how large those are"
#define FONT_IN_PIXELS_HELP                                                                        \
    "give the deck the resolution of your art, as in `dpi: 300`, or write the size in points"

/* False if there is nothing to set. Loads the icons, and reports what is amiss in the markup. */
bool text_words(const ElementScope *scope, RichText *words);

/* What the `font` of the reader's element makes of `base`. NULL after an error. */
const Typeface *text_typeface(const ElementScope *scope, const ValueReader *reader,
                              const Typeface *base);

/* For words that are not empty. There are none after an error. */
LookSpans text_looks(const ElementScope *scope, const RichText *words, const Typeface *typeface);

/* In the frame of the text's scope. */
Obstacles obstacles_of(const ElementScope *scope);

#endif
