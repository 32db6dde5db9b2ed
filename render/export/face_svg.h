/* A face as an SVG file, sized in millimetres. Letters become outlines, which need no font; the
 * card's words are kept as its description. */
#ifndef RENDER_EXPORT_FACE_SVG_H
#define RENDER_EXPORT_FACE_SVG_H

#include "render/face/canvas.h"

#include <glib.h>

GBytes *face_svg(const FaceCanvas *canvas, const Face *face, const char *title);

#endif
