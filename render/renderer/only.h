/* `--only`: keeps the cards for which a formula holds. In a box it may name the fields, values and
 * tables of any part, and a field that a card's own part lacks is `none`. */
#ifndef RENDER_RENDERER_ONLY_H
#define RENDER_RENDERER_ONLY_H

#include "render/renderer/print_run.h"

/* False after reporting an error in the formula. */
bool keep_only(PrintRun *run, const Snippet *condition);

#endif
