/* Faces as WebP files, for pages that must stay small. Safe on several threads at once. */
#ifndef RENDER_FACE_WEBP_H
#define RENDER_FACE_WEBP_H

#include "render/face/face.h"

#include <glib.h>

/* The trimmed face, at a `quality` from 0 to 100. It is clear outside a round or hex card; the
 * corners of a rectangle are left for the page to round. NULL if memory runs out. */
GBytes *face_webp(const Face *face, double dpi, int quality);

#endif
