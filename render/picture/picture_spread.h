/* A picture that goes on past its box: side by side as tiles, or mirrored outwards to make bleed.
 * Copies that merely touched would leave a hairline wherever an edge is anti-aliased, so they are
 * made to overlap. A document stores the picture once, and art stays vector in it. */
#ifndef RENDER_PICTURE_PICTURE_SPREAD_H
#define RENDER_PICTURE_PICTURE_SPREAD_H

#include "render/picture/picture.h"

/* How far inside a picture's edge it is mirrored, in millimetres. That is the room for the copies
 * to overlap, and it leaves out the faded last pixel that many programs export. */
#define MIRROR_INSET 0.15

typedef struct PictureSpread {
    Box reach; /* all that is painted */
    /* The convex polygon, clockwise, that the picture is mirrored about; none for tiles. A side
     * that lies on the edge of `reach` has no copy. */
    Points rim;
    double depth;   /* how far past the rim the copies go */
    double stretch; /* 1 for a true mirror; a copy shows `depth / stretch` of the picture */
    bool streaks;   /* the rim's own colours are drawn outwards instead */
} PictureSpread;

/* How much of a face's MAX_PICTURE_TILES it takes to fill `reach` with tiles like `tile`. */
double picture_tiles_cost(const Picture *picture, Box tile, Box reach);

/* Draws the picture over the box and beyond it. The caller clips to `reach`. */
void picture_draw_spread(Picture *picture, cairo_t *cairo, Box box, Inks inks,
                         const PictureSpread *spread);

#endif
