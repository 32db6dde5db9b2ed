/* Breaks lines at spaces without shaping them again. Pango shapes every line that it tries, which
 * comes to four times the text for each width. Here it shapes the text once, with no width, and the
 * lines are cut from that. Wherever that might give other glyphs, the breaking is left to Pango. */
#ifndef RENDER_TEXT_WORD_WRAP_H
#define RENDER_TEXT_WORD_WRAP_H

#include "core/base/arena.h"

#include <pango/pango.h>

/* The layout's `PangoLayoutLine`s at a width in Pango's units, or NULL if only Pango can tell. They
 * lie in the arena, and hold until the layout changes. */
const GSList *word_wrap(Arena *arena, PangoLayout *layout, int width);

#endif
