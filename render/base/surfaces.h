/* Cairo surfaces that are kept, and shared between threads. */
#ifndef RENDER_BASE_SURFACES_H
#define RENDER_BASE_SURFACES_H

#include "render/base/lru_cache.h"

#include <cairo.h>

LruCache *surface_cache_new(size_t most_bytes);

/* A surface serves one thread, but its pixels can serve many. This gives a new one on those of an
 * ARGB image, and takes over the reference to that. */
cairo_surface_t *surface_view(cairo_surface_t *shared);

#endif
