/* How near a text comes to the cut. */
#ifndef RENDER_CHECKS_SAFE_ZONE_H
#define RENDER_CHECKS_SAFE_ZONE_H

#include "render/face/face.h"

/* How far inside the cut its letters and icons stay; negative if they pass it. Of a text that is
 * `enough` inside, it gives only some depth of at least that, which is quicker to find. */
double text_depth(const Mark *mark, Outline outline, double enough);

#endif
