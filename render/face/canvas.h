/* The page or picture that holds one face. The card lies in its middle, so the bleed may differ
 * across and down, and it may lie on its side. */
#ifndef RENDER_FACE_CANVAS_H
#define RENDER_FACE_CANVAS_H

#include "render/face/face.h"

typedef struct FaceCanvas {
    Size size;
    /* A shape is painted as far as this outline and `bleed` past it. A plain one fills the canvas,
     * for which the face must have enough bleed. */
    Outline outline;
    double bleed;
    Size trim;         /* from the edges to a PDF's trim box, across and down */
    int quarter_turns; /* clockwise: 1, 0 or -1 */
} FaceCanvas;

/* An upright card with the same bleed all round. */
FaceCanvas canvas_around(Outline outline, double bleed);

/* For the back of a card whose front has `canvas`. It is turned the other way, so that it is
 * upright when the card is turned over from left to right. */
FaceCanvas canvas_for_side(FaceCanvas canvas, Side side);

/* From the canvas's edges to the cut, across and down. */
Size canvas_margins(const FaceCanvas *canvas);

/* From the card's millimetres to those of a surface of this size, which the canvas fills. */
cairo_matrix_t canvas_matrix(const FaceCanvas *canvas, Size surface);

/* Paints the face on white, and leaves what lies outside a shape as it was. */
void canvas_paint(const FaceCanvas *canvas, const Face *face, cairo_t *cairo, Size surface);

/* A new image of so many pixels. Outside a shape it is clear, or white if it is `opaque`. */
cairo_surface_t *canvas_image(const FaceCanvas *canvas, const Face *face, int width, int height,
                              bool opaque);

#endif
