/* The engine's texts, with things named as they are on the table. Records and the terminal keep the
 * engine's own words. */
#ifndef CORE_FEED_REWORDING_H
#define CORE_FEED_REWORDING_H

#include "core/record/setup.h"

/* Has people's names for their seats, titles for ids such as `love-20b`, `pile 1` for `pile[0]`,
 * spaces in the names of fields, and commas between items. `setup` may be NULL. */
const char *text_reworded(Arena *arena, const Variant *variant, const GameSetup *setup,
                          const char *text);

#endif
