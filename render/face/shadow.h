/* Shadows. A soft one is pixels in every format, few enough for its blur, and lies under marks that
 * stay text and vector. Cards that have the same one share it, also in a PDF. */
#ifndef RENDER_FACE_SHADOW_H
#define RENDER_FACE_SHADOW_H

#include "render/base/lru_cache.h"
#include "render/face/face.h"

typedef struct Shadow {
    Point offset; /* on the card, however the element is turned */
    double blur;  /* twice the standard deviation, as in CSS */
    Colour colour;
    size_t casters; /* how many of the following marks cast it */
    LruCache *cache;
} Shadow;

/* How far a shadow shows past the edge of what casts it. */
static inline double shadow_reach(const Shadow *shadow) {
    return 1.5 * shadow->blur;
}

uint64_t shadow_hash(uint64_t hash, const Shadow *shadow);

LruCache *shadow_cache_new(void);

/* On the card, for a MARK_SHADOW that has a blur. */
void soft_shadow_draw(cairo_t *cairo, const Mark *mark,
                      void (*draw_casters)(cairo_t *cairo, const Mark *mark));

#endif
