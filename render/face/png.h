/* Faces as pixels, and pixels as PNG files. Both are safe on several threads at once. */
#ifndef RENDER_FACE_PNG_H
#define RENDER_FACE_PNG_H

#include "render/face/face.h"

#include <glib.h>

/* How many pixels a length covers. */
int pixels_across(double millimetres, double dpi);

/* A new opaque image of the face and `bleed` around it. */
cairo_surface_t *face_image(const Face *face, double bleed, double dpi);

/* The same, stretched to a given number of pixels. */
cairo_surface_t *face_image_sized(const Face *face, double bleed, int width, int height);

/* An opaque image as a PNG file that records its resolution. */
GBytes *png_encode(cairo_surface_t *image, double dpi);

#endif
