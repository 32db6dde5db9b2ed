/* Tells which marks let nothing show through, and so can stay text and vector in PDF/X-1a. */
#ifndef RENDER_PDFX_OPACITY_H
#define RENDER_PDFX_OPACITY_H

#include "render/face/face.h"

/* What has been found out about pictures. */
typedef struct Opacities Opacities;

Opacities *opacities_new(void);
void opacities_free(Opacities *known);

/* Whether every part of it that is painted at all is painted fully. A group's members are not
 * looked at. */
bool mark_is_opaque(Opacities *known, const Mark *mark);

static inline bool mark_has_stroke(const Mark *mark) {
    return mark->stroke.colour.alpha > 0 && mark->stroke_width > 0;
}

#endif
