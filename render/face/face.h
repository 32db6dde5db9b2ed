/* One side of one card, ready to draw: a flat list of marks, with every hole filled, every box
 * placed and every line of text set. Nothing here refers back to the layout. */
#ifndef RENDER_FACE_FACE_H
#define RENDER_FACE_FACE_H

#include "render/base/outline.h"
#include "render/picture/picture.h"
#include "render/text/typeset.h"

typedef enum MarkKind {
    MARK_RECT,
    MARK_ELLIPSE,
    MARK_LINE,
    MARK_POLYGON,
    MARK_PATH,    /* the points follow its curves closely enough to measure it */
    MARK_SQUARES, /* of a QR code: the points are pairs of opposite corners */
    MARK_PICTURE,
    MARK_TEXT,
    MARK_SHADOW, /* of the marks that follow it; its box holds all that it darkens */
    MARK_BEGIN,  /* what follows, up to its MARK_END, fades or is clipped or masked as one */
    MARK_END,
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    cairo_matrix_t matrix; /* from its box to the card */
    Size size;
    double opacity;
    Radii radii;
    bool clips;
    Paint fill, stroke;
    double stroke_width;
    Size dash;
    Points points;
    PathSteps path;
    bool even_odd;
    const struct Shadow *shadow;
    const struct Face *mask; /* where its marks lie, a group shows; or NULL */
    Picture *picture;
    Box picture_box;
    Inks inks;
    const struct PictureSpread *spread; /* how it goes on past `picture_box`; or NULL */
    const TextBlock *text;
} Mark;

/* How far a sharp corner can stand out, in widths of its line: half of Cairo's mitre limit. */
#define MITRE_REACH 5.0

typedef enum Side { SIDE_FRONT, SIDE_BACK } Side;

typedef struct Face {
    Size size;
    Outline outline;
    double bleed;
    bool shared; /* by several cards, and so it lasts as long as the renderer */
    VECTOR(Mark) marks;
} Face;

static inline Box mark_box(const Mark *mark) {
    return (Box){0, 0, mark->size.width, mark->size.height};
}

/* Where on the card a mark lies, leaving out its outline; for text, where its lines do. */
Box mark_bounds(const Mark *mark);
/* Around all that a shape, a picture or a text may paint. */
Box mark_reach(const Mark *mark);
/* Around all that the marks from number `first` on may paint, but for their shadows. */
Box marks_reach(const Face *face, size_t first);

/* The same for faces that look alike, while the project's fonts stay the same. */
uint64_t face_hash(const Face *face);
uint64_t marks_hash(uint64_t hash, const Mark *marks, size_t count);
/* Whether a MARK_BEGIN fades its group or masks it softly, rather than only clipping it. */
bool group_blends(const Mark *begin);
/* Whether a bitmap lies on it. */
bool face_has_bitmaps(const Face *face);

/* Draws with one unit to a millimetre and the trimmed card's top left corner at the origin, as far
 * as `bleed` past its `size` and the face's own bleed past its outline. Several threads may draw at
 * once, each on an image of its own. */
void face_draw(const Face *face, cairo_t *cairo, Size bleed);
/* Draws the marks from number `first` up to `count`, with or without those that are text. */
void marks_draw(const Face *face, size_t first, size_t count, bool with_text, cairo_t *cairo);
/* The same for a print check to measure: without text or shadows. */
void marks_sample(const Face *face, size_t first, size_t count, cairo_t *cairo);

#endif
