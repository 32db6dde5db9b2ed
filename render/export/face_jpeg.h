/* A face as a JPEG file for print, which records its resolution and that its colours are sRGB.
 * Safe on several threads at once. */
#ifndef RENDER_EXPORT_FACE_JPEG_H
#define RENDER_EXPORT_FACE_JPEG_H

#include "render/face/canvas.h"

#include <glib.h>

/* It is white outside a shape. */
GBytes *face_jpeg(const FaceCanvas *canvas, const Face *face, double dpi);

#endif
