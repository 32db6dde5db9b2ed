/* Names as titles, in any script. */
#ifndef RENDER_BASE_CAPITALS_H
#define RENDER_BASE_CAPITALS_H

#include "core/base/arena.h"

/* The text with a capital first letter. */
const char *capitalised(Arena *arena, const char *text);

#endif
