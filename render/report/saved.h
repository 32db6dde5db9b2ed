/* A shard's exact totals, as they travel inside its JSON to `merge`. They carry a format number and
 * a checksum of the whole file, so that nothing old, cut short or edited is taken for a result. */
#ifndef RENDER_REPORT_SAVED_H
#define RENDER_REPORT_SAVED_H

#include "core/balance/study.h"

#include <jansson.h>

/* Goes up whenever the layout of `Totals`, or the way that a seed becomes a game, changes. A game
 * with factions or several decks has the later format, and any other still has the first. */
enum { SAVED_FORMAT = 1, SAVED_BOX_FORMAT = 2 };

/* Adds the keys `shard` and, last of all, `checksum`. */
void saved_add(Arena *arena, json_t *root, const Study *study);

/* NULL when the text is no shard; `*problem` then ends a sentence that starts with its name. */
Study *saved_read(Arena *arena, const char *text, size_t size, const char **problem);

#endif
