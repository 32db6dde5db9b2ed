/* Finds the colour that lies behind a mark. */
#ifndef RENDER_CHECKS_BACKGROUND_H
#define RENDER_CHECKS_BACKGROUND_H

#include "render/scope/scope.h"

/* Sampling draws the face again, small. */
#define SAMPLE_PIXELS 160

/* Pays for one sampling of the face's first `count` marks. False if it has had too many. */
bool background_may_sample(const ElementScope *scope, size_t count);

/* What the face's first `count` marks leave where `mark` lies: where that varies, the colour of
 * middling lightness. False if it cannot be told: off the card, or on a very crowded face. With a
 * `stand_in`, every bitmap counts as that colour. */
bool background_under(const ElementScope *scope, size_t count, const Mark *mark,
                      const Colour *stand_in, Colour *background);

#endif
