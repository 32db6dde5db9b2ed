/* Sets rich text in a box: breaks it into lines, shrinks it until it fits, and gives the glyphs and
 * the pictures among them. A block of set text can be drawn without Pango, on any thread. */
#ifndef RENDER_TEXT_TYPESET_H
#define RENDER_TEXT_TYPESET_H

#include "core/cards/markup.h"
#include "render/picture/picture.h"
#include "render/text/typeface.h"

typedef struct Typesetter Typesetter;

typedef enum Switch { SWITCH_UNSAID, SWITCH_ON, SWITCH_OFF } Switch;

/* The colour of part of a text. All zeroes is that of the whole. */
typedef struct OwnColour {
    bool is_set;
    Colour colour;
} OwnColour;

/* How part of a text looks. */
typedef struct TextLook {
    const Typeface *typeface;
    double scale; /* its size, as a multiple of the whole text's */
    double icon_size;
    Switch bold, italic;
    OwnColour own;
} TextLook;

typedef struct LookSpan {
    size_t start, end;
    TextLook look;
} LookSpan;

typedef VECTOR(LookSpan) LookSpans;

/* A shape that lines keep `gap` away from, in millimetres in the text's box. */
typedef struct Obstacle {
    Points outline;
    double gap;
} Obstacle;

typedef VECTOR(Obstacle) Obstacles;

typedef struct TextStyle {
    Obstacles obstacles;
    LookSpans looks; /* in order, and together the whole text */
    const Typeface *typeface;
    double least_points;
    Align align;
    Valign valign;
    bool wraps;
    double line_height;
    double paragraph_gap, letter_spacing; /* in millimetres, before any shrinking */
    const char *language;                 /* or NULL */
    Picture *const *icons;                /* by their numbers; NULL for one that is faulty */
} TextStyle;

/* Glyphs of one font, and the characters that they stand for. */
typedef struct GlyphRun {
    cairo_scaled_font_t *font, *pdf_font;
    uint64_t font_hash; /* the same for the same font, in any typesetter of these fonts */
    cairo_glyph_t *glyphs;
    cairo_text_cluster_t *clusters;
    char *text;
    int glyph_count, cluster_count, text_length;
    OwnColour own;
} GlyphRun;

/* An icon or an emoji. */
typedef struct Inlay {
    Picture *picture;
    Box box;
    OwnColour own;
} Inlay;

typedef struct TextBlock {
    /* Runs and inlays are in units of `scale` millimetres, from `top` millimetres down the box. */
    VECTOR(GlyphRun) runs;
    VECTOR(Inlay) inlays;
    double scale, top;
    double points, least_points; /* of the whole, and of its smallest part */
    size_t tries;                /* how often it was set, to find that size */
    size_t flow_work; /* of finding its way round obstacles; past MAX_FLOW_WORK it gave up */
    const char *words;
    Box lines;        /* the room that the lines take, in millimetres in the box */
    Size excess;      /* by how much the text is too wide and too tall */
    gunichar missing; /* the first character that no font has, or 0 */
} TextBlock;

Typesetter *typesetter_new(Fonts *fonts, PictureCache *cache);
void typesetter_free(Typesetter *typesetter);

/* The block needs the typesetter for as long as it is drawn. */
const TextBlock *typeset_block(Typesetter *typesetter, Arena *arena, const RichText *text,
                               const TextStyle *style, Size box);

static inline Colour own_colour_or(OwnColour own, Colour otherwise) {
    return own.is_set ? own.colour : otherwise;
}

/* What the letters really cover, in millimetres in the box. Slower to find than `lines`. */
Box text_ink(const TextBlock *block);

#endif
