/* Takes the glyphs out of a line that Pango has shaped; for typeset.c. */
#ifndef RENDER_TEXT_GLYPHS_H
#define RENDER_TEXT_GLYPHS_H

#include "render/text/typeset.h"

struct Typesetter {
    Fonts *fonts;
    PictureCache *cache;
    GHashTable *used_fonts; /* each PangoFont met, to its hash; holds them alive */
    size_t emoji_pixels;    /* of all that were drawn */
};

/* A text that is being set. */
typedef struct ShapedText {
    Typesetter *typesetter;
    Arena *arena;
    const RichText *text;
    const TextStyle *style;
    TextBlock *block;
    const char *words; /* what Pango was given: the text, or its end */
    size_t from;       /* where in the text that starts, after any mark of direction */
    ptrdiff_t shift;   /* from a place in those to the same in the text */
} ShapedText;

/* The look at this byte of the shaped `words`. */
const TextLook *look_at(const ShapedText *shaping, int index);

/* Where an icon lies from its place on the baseline; it takes `width` + 2 × `x` of the line. */
Box icon_box(const Picture *icon, const TextLook *look);

/* Adds a run that starts at `origin` on the baseline to the text's block. */
void glyphs_take(const ShapedText *shaping, PangoGlyphItem *shaped, Point origin);

#endif
