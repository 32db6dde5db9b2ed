/* Sets a text's lines round its obstacles, each in the widest room at its height; for typeset.c. */
#ifndef RENDER_TEXT_FLOW_H
#define RENDER_TEXT_FLOW_H

#include "render/text/glyphs.h"

/* Adds the lines to the block and settles its `top` and `lines`. `whole` is the layout of all the
 * text. It counts into `work`, and gives up past MAX_FLOW_WORK. */
void flow_set(const ShapedText *shaping, PangoLayout *whole, Size box, size_t *work);

#endif
