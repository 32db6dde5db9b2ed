/* What a `font:` value means: which font, how large, and whether it is there. */
#ifndef RENDER_TEXT_TYPEFACE_H
#define RENDER_TEXT_TYPEFACE_H

#include "render/font/fonts.h"

/* All text is set at this size and then scaled, so that each font is loaded only once. */
#define EM 100.0

typedef struct Typeface {
    PangoFontDescription *font; /* at the size EM, with fallbacks after its families */
    double points;
    bool has_size;          /* of its own */
    bool lacks_dpi;         /* its size is in `px`, which mean nothing in this deck */
    const char *missing;    /* the families that this value names, if none is there */
    const char *suggestion; /* a family near to those, or NULL */
    double ascent, descent; /* of the first font, at the size EM */
} Typeface;

/* What `text` leaves unsaid comes from `base`, or from the defaults if that is NULL: such a one is
 * only a base for others, and its font is not loaded. `dpi` is what `px` means, or 0. */
Typeface *typeface_new(Fonts *fonts, const char *text, const Typeface *base, double dpi);
void typeface_free(Typeface *typeface);

#endif
