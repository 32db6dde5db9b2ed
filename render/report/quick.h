/* A short run with random players and its report in one call, for a page that is redrawn on every
 * save. */
#ifndef RENDER_REPORT_QUICK_H
#define RENDER_REPORT_QUICK_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"

#include <stdatomic.h>

/* Plays `games` games at each player count and gives a whole, self-contained HTML page with no
 * scripts, fit for an iframe. Setting `stop` cuts it short. NULL after reporting errors. */
const char *report_quick_page(Arena *arena, const Variant *variant, uint64_t games,
                              const atomic_bool *stop, Diagnostics *diagnostics);

#endif
