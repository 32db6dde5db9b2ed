/* Faces as pixels, and pixels as PNG files. Both are safe on several threads at once. */
#ifndef RENDER_FACE_PNG_H
#define RENDER_FACE_PNG_H

#include "render/face/canvas.h"

#include <glib.h>

/* How many pixels a length covers. */
int pixels_across(double millimetres, double dpi);

/* A new image of the trimmed face. What lies outside a shape is clear. */
cairo_surface_t *face_image(const Face *face, double dpi);

/* One of a whole canvas. Outside a shape it is white if it is `opaque`. */
cairo_surface_t *face_image_on(const FaceCanvas *canvas, const Face *face, double dpi, bool opaque);

/* An opaque one of its whole `size` with no bleed, stretched to a given number of pixels. */
cairo_surface_t *face_image_sized(const Face *face, int width, int height);

/* The trimmed face for a web page, with so many pixels along its longer side. It is a JPEG where a
 * PNG would be five times as large and no shape is lost. */
GBytes *face_thumbnail(const Face *face, int pixels, bool *is_jpeg);
double thumbnail_dpi(Size card, int pixels);

/* Cairo keeps colours multiplied by their alpha, and files do not. Clear pixels become white, which
 * is what a program that drops the alpha then shows. */
static inline uint32_t pixel_unmultiplied(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, plain = alpha << 24;
    if (alpha == 0 || alpha == 255)
        return alpha ? pixel : 0xffffff;
    for (int shift = 0; shift < 24; shift += 8)
        plain |= MIN(255, (pixel >> shift & 255) * 255 / alpha) << shift;
    return plain;
}

/* An image as a PNG file that records its resolution. */
GBytes *png_encode(cairo_surface_t *image, double dpi);

#endif
